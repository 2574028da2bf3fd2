"""The models on offer: what each is called, its sliders' range, its formulas and its code."""

from dataclasses import dataclass

from components.export import code
from components.figures import Axis
from components.figures.ruler import Ruler
from stats_engine.likelihood_models import Coin, Model, NormalMean, NormalSD, Poisson, StudentT


@dataclass(frozen=True, kw_only=True)
class Kind:
    label: str
    model: Model
    # The parameter, as a sentence names it, and the unit of the simulated data.
    name: str
    unit: str = ""
    ruler: Ruler
    truth: float
    guess: float
    values: Axis
    discrete: bool = False
    # In The maths: one value's probability or density, and the best value.
    density: str
    best: str
    # In a script: SciPy's distribution, the best value, and one value's Fisher information.
    law_code: str
    best_code: str = "x.mean()"
    information_code: str

    @property
    def title(self) -> str:
        return self.name[0].upper() + self.name[1:]

    @property
    def script(self) -> str:
        """Defines `log_likelihood`, `best_for` and `information`."""
        each = "logpmf" if self.discrete else "logpdf"
        return code(
            "import numpy as np\nfrom scipy import optimize, special, stats",
            f"def log_likelihood(theta, x):\n    return stats.{self.law_code.format(each)}.sum()",
            f"def best_for(x):\n    return {self.best_code}" if self.best_code else _T_BEST,
            f"def information(theta, sd):\n    return {self.information_code}",
        )


_T_BEST = """
def slope(df, x):
    shared = special.digamma((df + 1) / 2) - special.digamma(df / 2) - 1 / df
    return np.sum(shared + (1 + 1 / df) * x**2 / (df + x**2) - np.log1p(x**2 / df)) / 2

def best_for(x):  # Still rising at 10,000 counts as the normal curve itself.
    return np.inf if slope(1e4, x) > 0 else optimize.brentq(slope, 1e-3, 1e4, args=(x,))
"""
_NORMAL = r"\frac{{1}}{{{sd}\sqrt{{2\pi}}}}\, e^{{-(x - {mean})^2 / 2{sd}^2}}"

KINDS = {
    "coin": Kind(
        label="Coin: its chance of heads",
        model=Coin(),
        name="chance of heads",
        ruler=Ruler(0.01, 0.99, 0.01),
        truth=0.6,
        guess=0.4,
        values=Axis("", 0, 1),
        discrete=True,
        density=r"\theta \text{ for heads, } 1 - \theta \text{ for tails}",
        best=r"\text{heads} / n",
        law_code="bernoulli.{}(x, theta)",
        information_code="1 / (theta * (1 - theta))",
    ),
    "mean": Kind(
        label="Normal: its mean",
        model=NormalMean(sd=10),
        name="mean",
        unit=" (cm)",
        ruler=Ruler(150, 190, 0.2),
        truth=170,
        guess=162,
        values=Axis("Height (cm)", 125, 215),
        density=_NORMAL.format(mean=r"\theta", sd=r"\sigma"),
        best=r"\bar x",
        law_code="norm.{}(x, theta, x.std())",
        information_code="1 / sd**2",
    ),
    "sd": Kind(
        label="Normal: its SD",
        model=NormalSD(mean=170),
        name="SD",
        unit=" (cm)",
        ruler=Ruler(1, 25, 0.1),
        truth=10,
        guess=17,
        values=Axis("Height (cm)", 115, 225),
        density=_NORMAL.format(mean=r"\bar x", sd=r"\theta"),
        best=r"\sqrt{\textstyle\sum (x_i - \bar x)^2 / n}",
        law_code="norm.{}(x, x.mean(), theta)",
        best_code="x.std()",
        information_code="2 / theta**2",
    ),
    "poisson": Kind(
        label="Poisson: its rate",
        model=Poisson(),
        name="rate",
        unit=" (goals a match)",
        ruler=Ruler(0.05, 8, 0.05),
        truth=2.7,
        guess=4.5,
        values=Axis("Goals in a match", -0.6, 15.6),
        discrete=True,
        density=r"\frac{\theta^x e^{-\theta}}{x!}",
        best=r"\bar x",
        law_code="poisson.{}(x, theta)",
        information_code="1 / theta",
    ),
    "t": Kind(
        label="t: its degrees of freedom",
        model=StudentT(),
        name="degrees of freedom",
        ruler=Ruler(0.5, 30, 0.1),
        truth=4,
        guess=15,
        values=Axis("Value", -8, 8),
        density=r"c_\theta \left(1 + x^2 / \theta\right)^{-(\theta + 1)/2}",
        best=r"\arg\max_\theta \log L(\theta)",
        law_code="t.{}(x, theta)",
        best_code="",
        information_code=(
            "(special.polygamma(1, theta / 2) - special.polygamma(1, (theta + 1) / 2)) / 4 - (\n"
            "        (theta + 5) / (2 * theta * (theta + 1) * (theta + 3))\n    )"
        ),
    ),
}
