"""The distribution that the first three views share: a family, and its parameters."""

from functools import cached_property
from typing import Any, ClassVar

from components.controls import Choice, IntSlider, Settings, Slider, Switch, Typed
from components.figures import Axis
from components.wording import beside, plain
from pages.distributions.families import FAMILIES, Family
from stats_engine.distributions import Count, Distribution


def _parameter(name: str) -> dict[str, Any]:
    """A parameter shows with its own families, and starts afresh with each."""
    return {
        "when": lambda s: name in s.kind.parameters,
        "place": lambda s: "more" if s.family == s.opens_on and s.folds_parameters else "main",
        "resets_on": ("family",),
    }


def _family_meant(s: "Chosen") -> str:
    """A parameter that was set in another view, or in a link, brings its family with it."""
    names = s.opens_on, *FAMILIES
    return next((n for n in names if s.given.keys() & FAMILIES[n].parameters), s.opens_on)


class Chosen(Settings):
    opens_on: ClassVar[str]
    # A view with sliders of its own opens with the parameters folded away.
    folds_parameters: ClassVar[bool] = True

    p = Slider("Chance of success p", 0.01, 0.99, default=0.4, step=0.01, **_parameter("p"))
    n = IntSlider("Tries n", 1, 30, default=20, **_parameter("n"))
    sides = IntSlider("Sides", 2, 12, default=6, **_parameter("sides"))
    rate = Slider(
        "Rate λ (events an hour)",
        0.1,
        lambda s: 18.0 if s.family == "poisson" else 4.0,
        default=lambda s: 4.0 if s.family == "poisson" else 1.0,
        step=0.1,
        **_parameter("rate"),
    )
    winners = IntSlider(
        "Winning cards K", 1, lambda s: s.cards - 1, default=26, **_parameter("winners")
    )
    dealt = IntSlider(
        "Cards dealt n", 1, lambda s: min(20, s.cards - 1), default=13, **_parameter("dealt")
    )
    cards = IntSlider("Cards in the pack N", 3, 100, default=52, **_parameter("cards"))
    mean = Slider("Mean μ", 0.0, 100.0, default=50.0, step=0.5, **_parameter("mean"))
    sd = Slider("SD σ", 1.0, 25.0, default=10.0, step=0.1, **_parameter("sd"))
    mu = Typed("Mean μ", -1e6, 1e6, default=500.0, **_parameter("mu"))
    sigma = Typed("SD σ", 0.001, 1e6, default=100.0, **_parameter("sigma"))
    width = Slider("Width w", 0.2, 5.0, default=4.0, step=0.1, **_parameter("width"))
    start = Slider("Start a", 0.0, 5.0, default=2.0, step=0.1, **_parameter("start"))
    df = IntSlider(
        "Degrees of freedom ν",
        1,
        lambda s: 50 if s.family == "t" else 20,
        default=5,
        **_parameter("df"),
    )
    df1 = IntSlider("Top degrees of freedom ν₁", 1, 20, default=5, **_parameter("df1"))
    df2 = IntSlider("Bottom degrees of freedom ν₂", 1, 60, default=20, **_parameter("df2"))
    a = Slider("Shape a", 0.5, 10.0, default=2.0, step=0.1, **_parameter("a"))
    b = Slider("Shape b", 0.5, 10.0, default=5.0, step=0.1, **_parameter("b"))
    family = Choice(
        "Family", {name: each.label for name, each in FAMILIES.items()}, default=_family_meant
    )
    zoom = Switch(
        "Fit the axes to the distribution",
        default=lambda s: s.family == s.opens_on == "die",
        place="more",
        when=lambda s: s.family != "typed",
    )

    @property
    def kind(self) -> Family:
        return FAMILIES[self.family]

    @cached_property
    def law(self) -> Distribution:
        return self.kind.make(*(getattr(self, name) for name in self.kind.parameters))

    @property
    def is_count(self) -> bool:
        return isinstance(self.law, Count)

    @cached_property
    def axis(self) -> Axis:
        title = f"{self.kind.quantity}, x"
        if self.family == "typed" or not self.zoom:
            return Axis(title, *map(self.placed, self.kind.window[:2]))
        tail = 0.03 if self.law.variance is None else 0.0005
        low, high = self.law.quantile([tail, 1 - tail])
        return (
            Axis(title, low - 0.8, high + 0.8) if self.is_count else Axis.around(title, low, high)
        )

    def placed(self, position: float) -> float:
        """Where one of the family's positions lies on the axis."""
        return self.mu + position * self.sigma if self.family == "typed" else position

    def written(self, value: float) -> str:
        """A value of X, with enough digits to tell it from one a hundredth of an SD away."""
        return beside(round(value, 12), (self.law.sd or 0) / 10)

    def filled(self, text: str) -> str:
        return text.format(**{name: plain(getattr(self, name)) for name in self.kind.parameters})

    @property
    def preamble(self) -> str:
        law = self.kind.scipy.format(**{name: self.text(name) for name in self.kind.parameters})
        return f"import numpy as np\nfrom scipy import stats\n\nX = stats.{law}"
