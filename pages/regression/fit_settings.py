"""The controls of the Fit view, and the fit and the truth that they name."""

from components.controls import Choice, Slider, Switch
from components.controls.settings import Place
from pages.regression.sample import NEW_DATA, STUDY, Sampled, level_slider
from stats_engine.linear_model import LinearModel
from stats_engine.regression import Regression, regress


def _main_for_tables(s: Sampled) -> Place:
    """A table has no sliders for the truth, which leaves room for other controls."""
    return "more" if s.simulated else "main"


class Fit(Sampled):
    leading = ("slope", "noise", "n")
    slope, noise, n = Sampled.slope, Sampled.noise, Sampled.n
    level = level_slider(_main_for_tables)
    bands = Choice(
        "Bands",
        {"mean": "Mean", "both": "+ New point", "none": "None"},
        buttons=True,
        place=_main_for_tables,
        help="The narrow confidence band is for the mean of y at each x. The wide prediction band "
        "is for one new point.",
    )
    predict = Switch("Predict at a chosen x", place=_main_for_tables)
    at = Slider(
        "Predict at x",
        lambda s: s.rulers[0].low,
        lambda s: s.rulers[0].high,
        default=lambda s: s.rulers[0].near(s.rulers[0].at(0.68)),
        step=lambda s: s.rulers[0].step,
        when=lambda s: s.predict,
        resets_on=NEW_DATA,
    )
    residuals = Switch("Residuals", place="more")
    swap = Switch("Also predict x from y", place="more")
    truth = Switch(
        "True line", default=True, place="more", when=lambda s: s.data in ("simulated", "study")
    )


def regression_of(s: Fit) -> Regression:
    return regress(s.scatter.x, s.scatter.y, confidence=s.level / 100)


def truth_of(s: Fit) -> LinearModel | None:
    if not s.truth:
        return None
    return s.true_line(s.slope) if s.simulated else STUDY if _is_study(s) else None


def _is_study(s: Fit) -> bool:
    return (s.data, s.x, s.y) == ("study", "hours", "score")
