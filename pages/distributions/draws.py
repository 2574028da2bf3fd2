"""View 3: draws pile up into the shape, and their average settles at the mean."""

from functools import cached_property

import numpy as np

from components.controls import IntSlider, Seed
from components.figures import Axis, Colour, Figure, Panel, Pile
from components.scene import Key, Scene
from components.wording import MONTE_CARLO, counted, number, sentences, with_error
from pages.distributions.chosen import Chosen
from pages.distributions.marks import peak, places, value_axis
from stats_engine import Estimate
from stats_engine.drawn_moments import drawn_moments, running_average
from stats_engine.results import Array

_MOST_DRAWS = 10_000
_SO_FAR = Axis(
    "Draws so far (log scale)",
    1,
    1.3 * _MOST_DRAWS,
    log=True,
    ticks={10**power: f"{10**power:,}" for power in range(5)},
)


class Drawing(Chosen):
    opens_on = "die"

    draws = IntSlider("Draws", 1, _MOST_DRAWS, default=40, log=True)
    seed = Seed("New draws", default=4)

    @cached_property
    def values(self) -> Array:
        return self.law.draw(self.draws, rng=self.seed)


def drawing(s: Drawing) -> Scene:
    law, figure = s.law, Figure()
    title = f"{counted(s.draws, 'draw')}, and a line at what is expected"
    top = figure.panel(value_axis(s), title=title, box=(0, 1, 0, 0.56))
    pile = _draw_pile(top, s)
    strays = _draw_average(figure, s)

    drawn = drawn_moments(law, s.values)
    numbers: dict[str, float | Estimate] = {"average_of_draws": drawn.mean}
    keys = [
        Key("Mean μ", _figure(None) if law.mean is None else s.written(law.mean), Colour.TRUTH),
        Key("Average of the draws", _figure(drawn.mean), Colour.SIMULATED),
        Key("SD σ", _figure(law.sd), Colour.TRUTH),
    ]
    if drawn.sd is not None:
        numbers["sd_of_draws"] = drawn.sd
        keys.append(Key("SD of the draws", _figure(drawn.sd), Colour.SIMULATED))
    note = sentences(
        pile.beyond and f"Off the upper chart, but still used: {counted(pile.beyond, 'draw')}.",
        strays and "The average leaves the lower chart in places.",
        MONTE_CARLO
        if law.sd
        else "With no finite SD, these figures have no Monte Carlo error to quote.",
    )
    return Scene(figure, _reading(s), keys, numbers, note)


def _figure(value: float | Estimate | None) -> str:
    if isinstance(value, Estimate):
        return with_error(value)
    return "no finite value" if value is None else number(value)


def _draw_pile(panel: Panel, s: Drawing) -> Pile:
    # The SD of a normal curve as tall as this distribution leaves the pile room for it.
    spread, step, origin = 0.4 / peak(s), 1.0, 0.0
    if not s.is_count:  # No bin may straddle an end of the support.
        low, high = np.clip(s.law.support, panel.x.low, panel.x.high)
        step = (high - low) / np.ceil((high - low) / min(panel.x.span / 60, spread / 2.5))
        origin = low + step / 2
    pile = Pile(panel, s.values, spread=spread, spacing=step, origin=origin)
    pile.draw()
    x = places(s.law, panel.x)
    expected = pile.height(s.law.density(x))
    if s.is_count:
        panel.segments((x - 0.42, x + 0.42), (expected, expected), Colour.TRUTH, width=2.5)
    else:
        panel.line([x[0], *x, x[-1]], [0, *expected, 0], Colour.TRUTH, width=2.5)
    return pile


def _draw_average(figure: Figure, s: Drawing) -> bool:
    """Draw the running average, and say whether any of it is out of sight."""
    law = s.law
    centre = float(law.quantile(0.5)) if law.mean is None else law.mean
    reach = 1.6 * (law.sd or 7)
    up = Axis("", centre - reach, centre + reach)
    panel = figure.panel(_SO_FAR, up, title="Average of the draws so far", box=(0, 1, 0.56, 1))
    counts = np.unique(np.geomspace(1, s.draws, 400).round().astype(int))
    averages = running_average(s.values)[counts - 1]
    panel.line(counts, averages, Colour.SIMULATED, width=2.5)
    panel.points(counts[-1], averages[-1], Colour.SIMULATED)
    if law.mean is not None:
        panel.hline(law.mean, Colour.TRUTH)
        panel.label(_MOST_DRAWS, law.mean, "mean μ", Colour.TRUTH)
    return bool((np.abs(averages - centre) > reach).any())


def _reading(s: Drawing) -> str:
    law = s.law
    if law.mean is None:
        average = (
            "But their average never settles, because now and then a huge draw outweighs all the "
            "rest: there is no finite mean to settle on."
        )
    else:
        pace = "" if law.sd else ", though slowly, since the variance is infinite"
        average = (
            f"So their average tends to the mean, {s.written(law.mean)}, which weights each value "
            f"by its probability{pace}."
        )
    return (
        "A distribution says what to expect in the long run. A few draws are ragged, but among "
        f"many, each {'value' if s.is_count else 'stretch of values'} gets close to its proper "
        f"share. {average}"
    )
