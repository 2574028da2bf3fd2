"""View 4: one normal for many sensors along a road. With enough of them, a draw is a curve."""

import numpy as np

from components.controls import IntSlider, Seed, Settings, Slider, Switch
from components.figures import Axis, Colour, Figure
from components.scene import Key, Scene
from components.wording import counted, number, plain, sentences
from stats_engine.gp import Normals
from stats_engine.kernels import Matern52
from stats_engine.mvn import MultivariateNormal, multivariate_normal
from stats_engine.results import Array

USUAL, SD = 15.0, 2.0
# In km, in the order added: the one that is read, the one that is asked about, then ever closer.
_PLACES = np.concatenate([[8, 10, 4, 14, 0, 6, 12, 2, 16], np.arange(1, 16, 2), np.arange(0.5, 16)])
_DRAWS = 4
_ROAD, _WARMTH = Axis("Distance along the road (km)", -0.6, 16.6), Axis("Temperature (°C)", 8, 23)


class Many(Settings):
    sensors = IntSlider("Number of sensors", 2, _PLACES.size, default=5)
    value = Slider(
        "Reading at 8 km",
        9.0,
        21.0,
        default=19.0,
        step=0.1,
        unit=" °C",
        along="y",
        when=lambda s: s.known,
    )
    length = Slider(
        "Length-scale",
        0.5,
        8.0,
        default=3.5,
        step=0.1,
        unit=" km",
        help="About how far apart two sensors can be and still be strongly correlated.",
    )
    known = Switch("The sensor at 8 km has been read", default=True, place="more")
    seed = Seed("New draws", default=153)

    @property
    def places(self) -> Array:
        return _PLACES[: self.sensors]

    @property
    def joint(self) -> MultivariateNormal:
        kernel = Matern52(self.length, amplitude=SD)
        return multivariate_normal(np.full(self.sensors, USUAL), kernel(self.places, self.places))


def many(s: Many) -> Scene:
    figure, joint = Figure(), s.joint
    panel, first = figure.panel(_ROAD, _WARMTH), int(s.known)
    unread, places = joint.given([0], [s.value]) if s.known else joint, s.places[first:]
    # Luck for every possible sensor, so that adding one leaves the others' draws where they are.
    luck = np.random.default_rng(s.seed).standard_normal((_DRAWS, _PLACES.size))
    draws = unread.from_standard(luck[:, first : s.sensors])
    if s.known:
        draws = np.column_stack([np.full(_DRAWS, s.value), draws])
    low, high = Normals(unread.mean, unread.sd).band()

    panel.hline(USUAL, Colour.MUTED)
    panel.segments((places, places), (low, high), Colour.THEORY.faded(0.18), width=7)
    order = s.places.argsort()
    panel.lines(s.places[order], draws[:, order], Colour.SIMULATED, width=1.5)
    panel.points(np.tile(s.places, _DRAWS), draws.ravel(), Colour.SIMULATED, size=4)
    panel.points(places, unread.mean, Colour.THEORY, size=7, symbol="square")
    mean, sd = unread.mean[1 - first], unread.sd[1 - first]
    panel.points(10, mean, Colour.THEORY, size=17, symbol="circle-open")
    if s.known:
        panel.points(8, s.value, Colour.SAMPLE, size=20, symbol="diamond-tall")
        panel.label(8, s.value + 0.5, "known", Colour.SAMPLE)
        panel.grip("value", 8, s.value)
    panel.label(10, high[1 - first], "95% range", Colour.THEORY, "right")
    panel.label(panel.x.high, panel.y.low, "dashed: the usual temperature", Colour.MUTED)

    rho = float(joint.correlation[0, 1])
    keys = [
        Key("Covariance matrix", f"{s.sensors} × {s.sensors}"),
        Key("Correlation, 8 with 10 km", number(rho)),
        Key("Mean at 10 km", number(mean), Colour.THEORY),
        Key("SD at 10 km", number(sd), Colour.THEORY),
    ]
    reading = sentences(
        f"Each thin line is one draw of the {s.sensors} temperatures; near ones are correlated.",
        f"Given {plain(s.value)} °C at 8 km, the ringed one has mean {number(mean)} °C and SD "
        f"{number(sd)}, in place of the usual {plain(USUAL)} and {plain(SD)}."
        if s.known
        else f"With none read, each has mean {plain(USUAL)} °C and SD {plain(SD)}.",
        "With a sensor at every point the draws would be curves: that is a Gaussian process.",
    )
    note = (
        f"Squares and grey bars: the mean and 95% range of {counted(places.size, 'unread sensor')}."
    )
    return Scene(figure, reading, keys, {"correlation": rho, "mean": mean, "sd": sd}, note)
