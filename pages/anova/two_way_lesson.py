"""What goes with the Two factors view: examples, a prediction, steps, the maths and the script."""

from components.export import array_code, code
from components.figures import Colour, Figure
from components.teaching import Answer, Prediction, Step
from components.views import View
from components.wording import p_text, plain, tex
from pages.anova.two_way import TwoWay, two_way

_CROSSING = {"interaction": 12, "feed": 0, "light": 0}
_LOPSIDED = {"interaction": 0, "feed": 0, "light": 16, "lopsided": True}


def _main_effect(s: TwoWay) -> Answer:
    unfed, fed = s.result.additive[:, 0]
    return Answer(
        float(fed - unfed),
        f"A main effect is an **average**, and here the gain and the loss cancel "
        f"({p_text(s.result.a.p_value)}). Feeding matters a great deal, but only the interaction "
        "shows it.",
    )


def _mark_effect(figure: Figure, s: TwoWay, guess: float) -> None:
    panel, middle = figure.panels[0], s.crossed.y.mean()
    panel.hline([middle - guess / 2, middle + guess / 2], Colour.GUESS, width=2)
    panel.label(1, middle + abs(guess) / 2, f"your guess: {plain(guess)} g apart", Colour.GUESS)


def _maths(s: TwoWay) -> str:
    result = s.result
    ratios = "\n\n".join(
        rf"$$F_{{{name}}} = \frac{{{tex(test.ss)} / {test.df}}}"
        rf"{{{tex(test.residual_ss)} / {test.residual_df}}} = {tex(test.f)}$$".replace(
            "$$", "\n$$\n"
        )
        for name, test in (("A", result.a), ("B", result.b), ("AB", result.interaction))
    )
    return rf"""
A **two-way ANOVA** has two **factors**, or ways of sorting the values into groups: $A$ has a line
for each of its groups, and $B$ runs along the axis.
Each combination is a **cell**. With no interaction, the effects simply add, and the true
lines are parallel. The **interaction** $AB$ is whatever the cells' means need beyond that:

$$
y = \text{{mean}} + A + B + AB + \text{{noise}}
$$

Write $R(\dots)$ for the squared misses that are left by the best fit with those terms. Each
**type II** sum of squares is what one more term removes:

$$
SS_A = R(B) - R(A, B)
$$

$$
SS_B = R(A) - R(A, B)
$$

$$
SS_{{AB}} = R(A, B) - R(A, B, AB)
$$

Each is divided by its degrees of freedom, and set against the variance within the cells:

{ratios}

With equal cells, the order of the factors makes no difference. With unequal cells they overlap,
and the sums need not add up to the total. **Type I**, the default of R's `anova` and of
statsmodels, gives the overlap to whichever factor is named first: here $A$ would get
${tex(result.a_ignoring_b.ss)}$.

**It assumes** independent values, with normal noise of the same SD in every cell. Each of the
three tests has its own 5% chance of a false alarm.

**It misleads** if you read a **main effect**, $A$ or $B$, when there is an interaction: it is an
average over the other factor, and may describe none of its groups. Look at the lines first.
"""


def _script(s: TwoWay) -> str:
    y, a, b, *_ = s.crossed
    uneven = s.result.sizes.min() < s.result.sizes.max()
    return code(
        "import numpy as np\nfrom scipy import stats",
        f"y = {array_code(y)}\na = {array_code(a.codes)}\nb = {array_code(b.codes)}",
        """
        def fit(*factors):  # The squared misses that are left, and the parameters used.
            design = np.hstack([labels[:, None] == np.unique(labels) for labels in factors]) * 1.0
            effects, _, rank, _ = np.linalg.lstsq(design, y - y.mean(), rcond=1e-10)
            return np.array([((y - y.mean() - design @ effects) ** 2).sum(), rank])

        cell = np.unique(np.column_stack([a, b]), axis=0, return_inverse=True)[1].ravel()
        noise, parameters = full = fit(cell)
        results = {}

        def test(name, without, including):
            ss, df = without[0] - including[0], including[1] - without[1]
            f = (ss / df) / (noise / (len(y) - parameters))
            p = stats.f.sf(f, df, len(y) - parameters)
            results.update({"ss_" + name: ss, "f_" + name: f, "p_" + name: p})

        test("a", fit(b), fit(a, b))
        test("b", fit(a), fit(a, b))
        test("interaction", fit(a, b), full)
        """,
        'test("a_ignoring_b", fit(np.zeros(len(y))), fit(a))  # Type I.' * bool(uneven),
    )


VIEW = View(
    slug="two-way",
    title="Two factors",
    hint=lambda s: (
        "Slide the interaction to 0, and the lines become parallel but for noise."
        if s.simulated
        else "Are the lines parallel? If not, one factor's effect depends on the other."
    ),
    settings=TwoWay,
    draw=two_way,
    examples={
        "Two effects that simply add": {"interaction": 0, "parallel": True},
        "Lines that cross": _CROSSING,
        "Unequal cells": _LOPSIDED,
        "Real data: penguins by sex and species": {"data": "penguins", "parallel": True},
        "Real data: tips by smoking and meal": {"data": "tips"},
    },
    prediction=Prediction(
        id="anova-main-effect",
        prompt=(
            "Feeding **adds** 12 g in the sun, does nothing in half shade, and **costs** 12 g in "
            "the shade. How large a main effect of feeding will the analysis find?"
        ),
        label="Main effect of feeding",
        scale=(-15, 25, 0.5),
        unit=" g",
        settings=_CROSSING,
        answer=_main_effect,
        mark=_mark_effect,
        confronts="no-main-effect",
    ),
    steps=[
        Step(
            "Let the effects simply add",
            {"interaction": 0, "parallel": True},
            "Both factors matter, yet there is no interaction: feeding truly adds the same in "
            "any light. Slide either **effect**, and the interaction's row of the table stays put.",
        ),
        Step(
            "Make the lines cross",
            _CROSSING,
            "Neither factor has a significant main effect, yet feeding changes a plant by about "
            "12 g in both sun and shade. Read the interaction first.",
            confronts="no-main-effect",
        ),
        Step(
            "Feed mostly the plants in the sun",
            _LOPSIDED,
            "Feeding does nothing here, but the fed plants are heavier because they stand in the "
            "sun. Tested first (type I), it takes the light's credit and has a tiny p. Allowing "
            "for the light (type II), it does not.",
        ),
    ],
    maths=_maths,
    script=_script,
)
