"""The Choose λ view: cross-validation and AIC, each along the whole path."""

from collections.abc import Iterator

import numpy as np

from components.controls import IntSlider, Seed
from components.figures import Axis, Colour, Figure, Panel
from components.scene import Key, Scene
from components.wording import counted, number, percent, plain, sentences
from pages.regularization.memory import keep, once, recall
from pages.regularization.model import Modelled, no_single_answer
from pages.regularization.penalty import draw_cursor, penalty_axis
from stats_engine import NoAnswer
from stats_engine.penalty_choice import Validation, cross_validate, path_aic
from stats_engine.results import Array
from stats_engine.splits import assign_folds

_MOST_AIC_SHOWN = 30


class Choose(Modelled):
    opens_on, opens_at = "sparse", 0.2

    penalty, method, share = Modelled.penalty, Modelled.method, Modelled.share
    folds = IntSlider("Folds", 2, 10, default=10, place="more")
    shuffle = Seed("New folds")

    @property
    def k(self) -> int:
        return min(self.folds, self.path.problem.n)

    @property
    def work(self) -> tuple[object, ...]:
        return self.question, self.mix, self.path.penalties.tobytes()


def validations(s: Choose) -> Iterator[Validation]:
    """Fold by fold the first time, and all at once after that."""
    key = "folds", s.work, s.k, s.shuffle
    if found := recall(s.owner, key):
        yield found
        return
    sample, _ = s.sample()
    if sample.y.size < 4:
        raise NoAnswer("Cross-validation needs at least 4 rows, to hold some out and fit the rest.")
    fold = assign_folds(sample.y.size, s.k, rng=s.shuffle)
    for so_far in cross_validate(sample.design.matrix, sample.y, fold, s.path.penalties, mix=s.mix):
        yield keep(s.owner, key, so_far) if len(so_far.errors) == s.k else so_far


def aic_of(s: Choose) -> tuple[Array | None, str]:
    """The curve, or why there is none."""
    try:
        return once(s.owner, ("aic", s.work), lambda: path_aic(s.path)), ""
    except NoAnswer as advice:
        return None, str(advice)


def choose(s: Choose) -> Iterator[Scene]:
    (aic, no_aic), penalties = aic_of(s), s.path.penalties
    for validation in validations(s):
        done, errors = len(validation.errors), validation.mean
        numbers = {
            "error": float(errors[s.at]),
            "least_error": float(errors.min()),
            "best_by_folds": float(penalties[validation.best]),
        }
        if aic is not None:
            numbers |= {"aic": float(aic[s.at]), "best_by_aic": float(penalties[aic.argmin()])}
        figure = Figure()
        top, bottom = figure.stack(
            penalty_axis(penalties),
            [
                ("Cross-validation: error on held-out rows", 1.5, _error_axis(s, validation)),
                ("AIC, above its lowest", 1, Axis("AIC", -4, _MOST_AIC_SHOWN)),
            ],
        )
        _draw_errors(top, s, validation)
        _draw_aic(bottom, s, aic)
        note = sentences(
            done < s.k and f"Showing the first {done} of {s.k} folds; the rest follow.",
            f"Each of {s.k} folds of rows is held out in turn, and the rest are standardised and "
            "fitted without it. Shaded: ± 1 rough standard error. AIC holds out nothing: it adds a "
            "charge for complexity to the training misfit.",
            no_single_answer(s),
            no_aic,
            s.summary.note,
        )
        yield Scene(figure, _reading(s, numbers), _keys(s, numbers), numbers, note, done / s.k)


def _error_axis(s: Choose, validation: Validation) -> Axis:
    # A wild fit at a tiny λ must not flatten the dip.
    errors = np.minimum(validation.mean, 2 * validation.mean[-1])
    truth = np.minimum(s.world.true_error(s.path), 1.3 * errors.max()) if s.world else errors
    return Axis.around(
        "Squared error", errors, truth, errors - validation.standard_error.min(), margin=0.22
    )


def _draw_errors(panel: Panel, s: Choose, validation: Validation) -> None:
    penalties, errors, spread = s.path.penalties, validation.mean, validation.standard_error
    panel.band(penalties, errors - spread, errors + spread, Colour.SIMULATED)
    if s.world:
        truth = s.world.true_error(s.path)
        panel.line(penalties, truth, Colour.TRUTH, dash="dash")
        panel.label(
            panel.x.low, panel.y.at(0.06), "- - true error on new rows", Colour.TRUTH, "right"
        )
    panel.line(penalties, errors, Colour.SIMULATED, width=3)
    panel.vline(s.penalty, Colour.THEORY, dash="dot")
    panel.points(s.penalty, errors[s.at], Colour.SIMULATED, size=11)
    _mark_lowest(panel, penalties, errors, Colour.SIMULATED)


def _draw_aic(panel: Panel, s: Choose, aic: Array | None) -> None:
    draw_cursor(panel, s.penalty)
    if aic is None:
        panel.label(panel.x.at(0.5), panel.y.at(0.6), "no AIC for these rows", Colour.MUTED)
        return
    panel.line(s.path.penalties, aic - aic.min(), Colour.THEORY, width=2.5)
    _mark_lowest(panel, s.path.penalties, aic - aic.min(), Colour.THEORY)


def _mark_lowest(panel: Panel, penalties: Array, curve: Array, colour: Colour) -> None:
    best = curve.argmin()
    panel.points(penalties[best], curve[best], colour, size=16, symbol="star")
    panel.label(penalties[best], curve[best] + 0.07 * panel.y.span, "lowest", colour)


def _keys(s: Choose, numbers: dict[str, float]) -> list[Key]:
    by_aic = plain(numbers["best_by_aic"]) if "aic" in numbers else "undefined"
    return [
        Key("Held-out error at this λ", number(numbers["error"]), Colour.SIMULATED),
        Key("Predictors kept at this λ", f"{s.path.kept[s.at]} of {len(s.summary.terms)}"),
        Key("λ by cross-validation", plain(numbers["best_by_folds"]), Colour.SIMULATED),
        Key("λ by AIC", by_aic, Colour.THEORY),
    ]


def _reading(s: Choose, numbers: dict[str, float]) -> str:
    best, least, penalties = numbers["best_by_folds"], numbers["least_error"], s.path.penalties
    excess = numbers["error"] / least - 1
    kept = s.path.coefficients[penalties.searchsorted(best)] != 0
    useless = s.world and s.mix and np.sum(kept & (s.world.slopes == 0))
    return sentences(
        f"Cross-validation picks λ = {plain(best)}, with a mean squared error of {number(least)}"
        + f", and keeps {kept.sum()} of {counted(kept.size, 'predictor')}" * bool(s.mix)
        + f" ({useless} of them useless)" * bool(useless)
        + ".",
        best == penalties[0] and "That is the least λ on offer, so a penalty gains little here.",
        best == penalties[-1] and "That is the most on offer, so the predictors add little here.",
        f"Your λ = {plain(s.penalty)} does {percent(excess, 2)} worse."
        if excess > 0
        else "Your λ does just as well.",
    )
