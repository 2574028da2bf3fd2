"""View 3: let the data choose the hyperparameters, then check the band against unseen data."""

from collections.abc import Iterator
from functools import partial

from components.controls import Choice, Seed, Switch
from components.figures import Colour, Figure
from components.figures.scatter import Scatter
from components.scene import Key, Scene
from components.wording import beside, counted, number, plain, sentences
from pages.gp.learn_layers import Finding, check_held_out, plan_next
from pages.gp.marks import draw_fit
from pages.gp.model import Modelled, data_note, points_of, posterior_of, unit_kernel
from pages.gp.surface import NAMES, capitalised, coarse_to_fine, draw_surface
from pages.gp.units import learning_axis
from stats_engine.gp import Posterior
from stats_engine.gp_fit import Hyperparameters, Optimum, Spectrum, search, spectrum

_HELD = {"nothing": "Nothing", "amplitude": "The amplitude", "noise": "The noise SD"}
_BOUNDS = {"sliders": "The sliders' whole ranges", "tight": "Tight: noise variance 0.001 to 0.5"}
_TIGHT = Hyperparameters(0.5, 0.1, 0.001**0.5), Hyperparameters(5, 10, 0.5**0.5)
_SLIDERS = ("length", "amplitude", "noise")


class Learning(Modelled):
    featured = ("length",)
    extra_at_first = 15

    length = Modelled.length
    reveal = Switch("Reveal the truth", help="Test the band on data that the model has not seen.")
    optimise = Switch(
        "Optimise",
        help="Search for the highest marginal likelihood. Moving a slider takes back control.",
        resets_on=_SLIDERS,
    )
    plan = Switch("Where would you measure next?", place="more")
    at = Modelled.at
    amplitude, noise = Modelled.amplitude, Modelled.noise
    hold = Choice("When optimising, hold fixed", _HELD, place="more")
    bounds = Choice("Search within", _BOUNDS, place="more", when=lambda s: s.is_sensor)
    seed = Seed("New data", when=lambda s: s.is_sensor)

    @property
    def has_probe(self) -> bool:
        return self.plan


def search_bounds(s: Learning) -> tuple[Hyperparameters, Hyperparameters]:
    ranges = [getattr(s.units, name) for name in _SLIDERS]
    low, high = (Hyperparameters(*(getattr(r, end) for r in ranges)) for end in ("low", "high"))
    if s.is_sensor and s.bounds == "tight":
        low, high = _TIGHT
    held = {} if s.hold == "nothing" else {s.hold: getattr(s, s.hold)}
    return low._replace(**held), high._replace(**held)


def searching(s: Learning, points: Scatter) -> Iterator[Optimum]:
    low, high = search_bounds(s)
    centred = points.y - s.units.prior_mean
    return search(partial(unit_kernel, s), points.x, centred, low=low, high=high)


def learning(s: Learning) -> Iterator[Scene]:
    points, spectra = points_of(s), list[Spectrum]()
    optimising = s.optimise and points.x.size > 0
    # How many length-scales make a short step. Each takes an eigendecomposition.
    stride = max(1, int(20 / (0.15 + (points.x.size / 100) ** 2.3)))
    lengths = coarse_to_fine(s.units.length) if points.x.size and not s.plan else []
    mapping_share = (0.3 if optimising else 1) if lengths else 0

    if not (lengths or optimising):
        yield _scene(s, points, spectra, None, 1)
    elif stride < 3:  # Even one length-scale would keep a held slider waiting.
        yield _scene(s, points, spectra, None, 0)
    family, centred = partial(unit_kernel, s), points.y - s.units.prior_mean
    for length in lengths:
        spectra.append(spectrum(family, length, points.x, centred))
        if len(spectra) % stride == 0 or len(spectra) == len(lengths):
            yield _scene(s, points, spectra, None, mapping_share * len(spectra) / len(lengths))
    for step, optimum in enumerate(searching(s, points) if optimising else (), start=1):
        if step % min(stride, 10) == 0 or optimum.progress == 1:
            progress = 1 - (1 - mapping_share) * (1 - optimum.progress)
            yield _scene(s, points, spectra, optimum, progress)


def _scene(
    s: Learning, points: Scatter, spectra: list[Spectrum], optimum: Optimum | None, progress: float
) -> Scene:
    posterior = posterior_of(s, points, optimum.best if optimum else None)
    count, figure = points.x.size, Figure()
    whose = "Your model" if optimum is None else "Optimised" if progress == 1 else "Searching"
    title, split = f"{whose}: {counted(count, 'observation')}", 0.55 if count or s.plan else 1
    top = figure.panel(s.units.x, learning_axis(s.units), title=title, box=(0, 1, 0, split))
    draw_fit(top, posterior, "both" if s.reveal else "function", labelled=not s.reveal)
    if s.reveal:  # One line in a corner, since the readings crowd this short panel.
        key = "95%: function (inner), observation (outer)"
        top.label(top.x.low, top.y.high if s.plan else top.y.low, key, Colour.SAMPLE, "right")

    layers = []
    if s.plan:
        layers.append(plan_next(figure, (0, 1, split, 1), s, posterior))
    elif count:
        draw_surface(figure, (0, 1, split, 1), s, spectra, optimum, search_bounds(s), s.hold)
    if s.reveal:
        layers.append(check_held_out(top, s, posterior))
    points.draw(top)

    score = _likelihood(s, posterior, optimum, progress)
    # With both layers on there is room for only one key number from each.
    keys = [key for layer in layers for key in layer.keys[: 2 // len(layers)]]
    findings = [score, *layers]
    return Scene(
        figure,
        reading=sentences(
            *(finding.reading for finding in findings),
            progress == 1 and spectra and not (layers or s.optimise) and _advice(s, spectra),
        ),
        keys=[*score.keys[: 1 if layers and not s.optimise else 4], *keys],
        numbers={name: value for finding in findings for name, value in finding.numbers.items()},
        note=sentences(*(finding.note for finding in findings), data_note(s), points.note(top)),
        progress=progress,
    )


def _advice(s: Learning, spectra: list[Spectrum]) -> str:
    best = max(spectra, key=lambda each: float(each.log_marginal_likelihood(s.amplitude, s.noise)))
    return (
        "It rewards a close fit, and charges for flexibility. At this amplitude and noise SD, it "
        f"is highest near a length-scale of {number(best.length_scale, 2)}."
    )


def _likelihood(
    s: Learning, posterior: Posterior, optimum: Optimum | None, progress: float
) -> Finding:
    if not posterior.x.size:
        return Finding("There is nothing to learn from yet, so tap the chart to add observations.")
    numbers = {"log_marginal_likelihood": posterior.log_marginal_likelihood}
    score = beside(posterior.log_marginal_likelihood, 1)
    keys = [Key("Log marginal likelihood", score)]
    for name, value in (optimum.best if optimum else s.hyperparameters)._asdict().items():
        label = capitalised(NAMES[name])
        if optimum:
            numbers[name] = value
            label += ", held" if name == s.hold else ", at bound" * (name in optimum.at_bound)
        keys.append(Key(label, number(value) if optimum else plain(value)))
    note = f"Map: stronger colour is a higher score{'; dashes are the bounds' if optimum else ''}."
    return Finding(_verdict(s, score, optimum, progress), keys, numbers, "" if s.plan else note)


def _verdict(s: Learning, score: str, optimum: Optimum | None, progress: float) -> str:
    if s.optimise and progress < 1:
        return f"Searching: the log marginal likelihood stands at {score}."
    if optimum is None:
        meaning = "scores how probable your model makes the data"
        return "" if s.plan else f"The log marginal likelihood, {score}, {meaning}."
    if not optimum.at_bound:
        return f"The log marginal likelihood peaks at {score}, clear of every bound."
    ends = [f"the {NAMES[name]} on its {side} bound" for name, side in optimum.at_bound.items()]
    hits = " and ".join(filter(None, [", ".join(ends[:-1]), ends[-1]]))
    return f"The search ended with {hits}: a bound is our choice, not the data's."
