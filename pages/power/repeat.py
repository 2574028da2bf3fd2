"""View 2: the same study run many times. What does each one measure, and what is its p?"""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from components.controls import Draws, Seed, Switch
from components.figures import Axis, Colour, Figure, Panel, Pile
from components.figures.drop import draw_falling, draw_landed
from components.scene import Key, Scene
from components.wording import (
    MONTE_CARLO,
    counted,
    number,
    p_text,
    percent,
    percent_with_error,
    plain,
    sentences,
    with_error,
)
from pages.power.design import Sized, rate
from stats_engine import Estimate
from stats_engine.results import Array
from stats_engine.simulation import simulated_mean, simulated_share

BINS = 20

_FEWEST_TO_AVERAGE = 25
_EFFECTS = Axis("Effect that a study measured, in SDs", -1.5, 2.5)
_P = Axis("The study's p-value", 0, 1)
_SHARES = Axis("Studies", 0, 1.05, ticks={0: "0", 0.5: "50%", 1: "100%"})
_LOW_SHARES = Axis("Studies", 0, 0.16, ticks={0: "0", 0.05: "5%", 0.1: "10%", 0.15: "15%"})


class Repeat(Sized):
    alpha_is_main = False
    d = Sized.d
    n = Sized.n
    draws = Draws("Run more studies", default=1000)
    zoom = Switch("Zoom in on the low bars", place="more")
    seed = Seed("New luck")

    @property
    def colour(self) -> Colour:
        """Of the significant studies: finds if there is an effect, and false alarms if not."""
        return Colour.TRUTH if self.d else Colour.EXTREME

    def can_average(self, count: int) -> bool:
        """Whether so many studies should hold enough significant ones to take their mean."""
        return count * self.study.power(self.alpha) >= _FEWEST_TO_AVERAGE


def repeat(s: Repeat) -> Iterator[Scene]:
    for t in s.study.repeated(rng=s.seed).accumulate(lambda t: t, s.draws):
        yield _scene(s, t)


def _scene(s: Repeat, t: Array) -> Scene:
    figure, study, count = Figure(), s.study, t.size
    p, effects, power = study.p_values(t), t * study.se, study.power(s.alpha)
    significant, landed = p <= s.alpha, count - (count > 0 and s.moment < 1)
    title = f"Latest study: effect {number(effects[-1], 2)}, {p_text(p[-1])}" if count else ""
    top = figure.panel(_EFFECTS, title=title, box=(0, 1, 0, 0.5))
    beyond = _draw_effects(top, s, effects, significant[:landed])
    bottom = figure.panel(_P, _LOW_SHARES if s.zoom else _SHARES, box=(0, 1, 0.51, 1))
    _draw_p_values(bottom, s, p[:landed])

    name = "Power" if s.d else "False alarms"
    keys = [Key(f"{name}, exact", rate(power), Colour.THEORY)]
    numbers: dict[str, float | Estimate] = {"power": power}
    if not count:
        return Scene(figure, "No studies yet. Press +1 to run one.", keys, numbers)
    numbers["significant"] = share = simulated_share(significant)
    keys.append(Key("Significant", percent_with_error(share), s.colour))
    curse = ""
    if s.can_average(count) and significant.sum() > 1:
        numbers["size_if_significant"] = size = simulated_mean(np.abs(effects[significant]))
        keys.append(Key("Mean effect, if significant", with_error(size), s.colour))
        curse = (
            f"The significant runs measured {number(size.value, 3)} SD on average, ignoring the "
            f"sign; the truth is {plain(s.d)}."
        )
    reading = sentences(
        f"The study was significant, with p ≤ {plain(s.alpha)}, in {significant.sum():,} of "
        f"{counted(count, 'run')}.",
        "A real effect makes small p-values likelier, but does not guarantee one."
        if s.d
        else "With no effect, p is as likely to fall in any one bar as in any other.",
        curse,
    )
    note = sentences(
        "A study past a dashed line is significant. The outline over the bars is exact.",
        MONTE_CARLO,
        beyond and f"{beyond:,} beyond the top axis {'is' if beyond == 1 else 'are'} counted too.",
    )
    return Scene(figure, reading, keys, numbers, note, count / s.draws)


def _draw_effects(panel: Panel, s: Repeat, effects: Array, significant: NDArray[np.bool_]) -> int:
    pile = Pile(panel, effects[: significant.size], spread=s.study.se)
    pile.draw(extreme=significant, extreme_colour=s.colour)
    hurdle = s.study.critical(s.alpha) * s.study.se
    panel.vline([-hurdle, hurdle] if s.study.sides == 2 else hurdle, Colour.MUTED)
    panel.vline(s.d, Colour.THEORY, width=2, dash="solid")
    if s.moment == 1:
        draw_landed(pile)
    elif effects.size:
        draw_falling(pile, float(effects[-1]), s.moment)
    panel.label(
        s.d, 0.94, f"truth {plain(s.d)}", Colour.THEORY, "left" if s.d < hurdle else "right"
    )
    past_the_peak = max(hurdle, s.d + 1.2 * s.study.se)
    panel.label(past_the_peak, 0.62, "significant", s.colour, "right")
    return pile.beyond


def _draw_p_values(panel: Panel, s: Repeat, p: Array) -> None:
    edges = np.linspace(0, 1, BINS + 1)
    centres, exact = (edges[1:] + edges[:-1]) / 2, s.study.p_shares(BINS)
    if p.size:
        every, small = (np.histogram(each, edges)[0] / p.size for each in (p, p[p <= s.alpha]))
        panel.bars(centres, every, 0.9 / BINS, Colour.SIMULATED)
        panel.bars(centres, small, 0.9 / BINS, s.colour, opacity=1)
        text = f"{'↑ ' * int(every[0] > panel.y.high)}p under 0.05: {percent(every[0])}"
        height = min(max(every[0], panel.y.at(0.45)), panel.y.at(0.92))
        panel.label(1 / BINS, height, text, s.colour, "right")
    panel.line(np.repeat(edges, 2)[1:-1], np.repeat(exact, 2), Colour.THEORY, width=1.5)
