"""View 1: the functions that remain plausible after the observations."""

from collections.abc import Mapping
from typing import Self

from components.controls import Choice, IntSlider, Switch
from components.controls.settings import Place
from components.figures import Colour, Figure, Panel
from components.scene import Key, Scene
from components.wording import beside, counted, interval, number, plain, sentences
from pages.gp.marks import draw_fit, draw_handles, within
from pages.gp.model import KERNELS, Modelled, data_note, points_of, posterior_of
from stats_engine.gp import Normals, Posterior

_BANDS = {"function": "The function", "observation": "A new observation", "both": "Both"}
# Beyond this share of the prior's SD, the data have made next to no difference.
_ALL_BUT_PRIOR = 0.98


class Believing(Modelled):
    featured = ("length", "noise")

    length, amplitude, noise = Modelled.length, Modelled.amplitude, Modelled.noise
    clear = Switch(
        "Start from no observations",
        button=True,
        when=lambda s: s.data != "none",
        resets_on=("data",),
    )
    kernel, period, long = Modelled.kernel, Modelled.period, Modelled.long
    band = Choice("95% band for", _BANDS, place="more")
    functions = IntSlider("Functions drawn", 0, 12, default=3, place="more")

    def place_of(self, name: str) -> Place:
        # The amplitude is the prior's width, so there it takes the button's place.
        return "main" if (name, self.data) == ("amplitude", "none") else super().place_of(name)

    def knock_on(self, before: Self) -> Mapping[str, object]:
        if before.clear or not self.clear:
            return {}
        stale = [name for name, control in self.controls.items() if "data" in control.resets_on]
        return {**dict.fromkeys(stale), "data": "none"}


def believing(s: Believing) -> Scene:
    points = points_of(s)
    posterior, count = posterior_of(s, points), points.x.size
    seen = counted(count, "observation")
    title = f"Posterior: belief after {seen}" if count else "Prior: belief before any data"
    figure = Figure()
    panel = figure.panel(s.units.x, s.units.y, title=title)
    draw_fit(panel, posterior, s.band)
    draw_handles(panel, s, {"at": f"x = {plain(s.at)}"}, Colour.THEORY)
    if s.functions:
        _draw_functions(panel, posterior, s)
    function, observation = posterior.function([s.at]), posterior.observation([s.at])
    low, high = (observation if s.band == "observation" else function).band()
    panel.segments((s.at, s.at), (low, high), Colour.SAMPLE, width=3)
    points.draw(panel)

    numbers = {
        "mean": float(function.mean[0]),
        "sd_function": float(function.sd[0]),
        "sd_observation": float(observation.sd[0]),
    }
    negligible = abs(numbers["mean"]) < 1e-4 * function.sd[0]
    mean = "≈ 0" if negligible and count else beside(numbers["mean"], function.sd[0])
    keys = [
        Key(f"Mean at {plain(s.at)}", mean, Colour.THEORY),
        Key("Function SD", number(numbers["sd_function"]), Colour.SAMPLE),
        Key("Observation SD", number(numbers["sd_observation"])),
    ]
    if count:
        numbers["log_marginal_likelihood"] = posterior.log_marginal_likelihood
    return Scene(
        figure,
        reading=_reading(s, posterior, function, observation),
        keys=keys,
        numbers=numbers,
        note=sentences(
            "A band holds for each x on its own, so a draw may leave it in places.",
            f"The kernel, {KERNELS[s.kernel]}, is the kind of curve assumed: see More settings.",
            data_note(s),
            points.note(panel),
        ),
    )


def _draw_functions(panel: Panel, posterior: Posterior, s: Believing) -> None:
    x = panel.x.grid(150)
    curves = posterior.draws(x, s.functions, rng=s.seed)
    panel.lines(x, curves, Colour.SIMULATED, width=1.3)
    top = within(panel, curves[:, 120].max())
    panel.label(x[120], top, "draws" if s.functions > 1 else "a draw", Colour.SIMULATED)


def _reading(s: Believing, posterior: Posterior, function: Normals, observation: Normals) -> str:
    curve, new = (interval(*(end[0] for end in each.band())) for each in (function, observation))
    found = (
        f"At x = {plain(s.at)} the model puts the function (the curve behind the data) in the "
        f"range {curve}, with 95% probability. A new observation adds noise, so its range is {new}."
    )
    if not posterior.x.size:
        return f"This is the prior, before any data. {found}"
    if function.sd[0] ** 2 > _ALL_BUT_PRIOR**2 * posterior.kernel.variance([s.at])[0]:
        return f"{found} The data say almost nothing here: the band is as wide as without them."
    return sentences(
        found,
        s.functions and "Each thin curve is a draw: a function that is still plausible.",
    )
