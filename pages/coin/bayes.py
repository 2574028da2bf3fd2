"""View 4: belief about the chance of heads, before and after the same tosses."""

import numpy as np

from components.controls import LogSlider, Slider, Switch
from components.figures import HEIGHT, Axis, Colour, Figure, Panel
from components.figures.panel import Dash, Side
from components.scene import Key, Scene
from components.wording import beside, chance, interval, level, p_text, plain, sentences
from pages.coin.marks import chance_axis, draw_truth, truth_keys, zoomed_axis
from pages.coin.phrases import probability
from pages.coin.tosses import Coin, Seen, Tossed, seen_in
from stats_engine import Interval
from stats_engine.beta_binomial import Beta, null_probability, scaled_likelihood
from stats_engine.coin import coin_test
from stats_engine.results import Array

_TALLEST = 0.86


class Bayes(Tossed):
    tosses, heads, n, k, reveal = Coin.tosses, Coin.heads, Tossed.n, Tossed.k, Tossed.reveal
    weight = LogSlider("Prior weight, in tosses", 1.0, 500.0, default=10.0)
    belief = Slider(
        "Prior mean",
        0.05,
        0.95,
        default=0.5,
        step=0.01,
        place=lambda s: "main" if s.source == "table" else "more",
    )
    level = Slider("Credibility", 50.0, 99.0, default=95.0, unit="%", place="more")
    null = Coin.null
    exact = Switch("Allow that the null is exactly true", place="more")
    before = Slider(
        lambda s: f"Prior probability of exactly {plain(s.null)}",
        0.01,
        0.99,
        default=0.5,
        step=0.01,
        when=lambda s: s.exact,
    )

    @property
    def leading(self) -> tuple[str, ...]:
        return "tosses", "heads"

    @property
    def prior(self) -> Beta:
        return Beta(self.weight * self.belief, self.weight * (1 - self.belief))


def exactly_null(s: Bayes, seen: Seen) -> float:
    return null_probability(
        seen.heads, seen.tosses, otherwise=s.prior, null=s.null, before=s.before
    )


def bayes(s: Bayes) -> Scene:
    seen, figure, null = seen_in(s), Figure(), plain(s.null)
    posterior = s.prior.after(seen.heads, seen.tosses)
    credible, above = posterior.interval(s.level / 100), posterior.above(s.null)
    centres = seen.share, posterior.mean
    x = zoomed_axis("Chance of heads", seen.tosses, *centres) if s.zoom else chance_axis()
    title = (
        f"Belief, if it is not exactly {null}" if s.exact else "Belief about the chance of heads"
    )
    panel = figure.panel(x, title=title, box=(0, 1, 0.3 if s.exact else 0, 1))
    _draw_beliefs(panel, s, seen, posterior, credible)
    draw_truth(seen, panel)

    mean, credibility = beside(posterior.mean, posterior.sd), level(s.level / 100)
    numbers = {**seen.numbers, "posterior_mean": posterior.mean, "above": above}
    numbers |= {"credible_low": credible.low, "credible_high": credible.high}
    if s.exact:
        after, p = exactly_null(s, seen), coin_test(seen.heads, seen.tosses, null=s.null).p_value
        _draw_exactly_null(figure, s, after)
        numbers |= {"exactly_null": after, "p": p}
        keys = [
            Key(f"P(exactly {null} | tosses)", probability(after), Colour.THEORY),
            Key("Two-sided p", chance(p), Colour.EXTREME),
            Key(f"Mean, if not {null}", mean, Colour.THEORY),
            Key(f"{credibility} credible, if not {null}", interval(*credible), Colour.THEORY),
        ]
        reading = (
            f"You gave probability {plain(s.before)} to a chance of exactly {null}, and spread the "
            f"rest as the prior curve. After {seen.words}, that probability is "
            f"{probability(after)}, and other priors give other answers. The test's {p_text(p)} "
            "is a different thing: a probability of results, supposing the null."
        )
    else:
        keys = [
            Key("Share of heads", beside(seen.share, posterior.sd), Colour.SAMPLE),
            Key("Posterior mean", mean, Colour.THEORY),
            Key(f"{credibility} credible interval", interval(*credible), Colour.THEORY),
            Key(f"P(chance > {null})", probability(above), Colour.THEORY),
        ]
        reading = (
            f"Your prior (belief before tossing) has mean {plain(s.belief)}. After {seen.words}, "
            f"the posterior (belief now) has mean {mean}. Given that prior, the chance of heads is "
            f"from {interval(*credible)} with probability {credibility}, and above {null} with "
            f"probability {probability(above)}."
        )
    note = sentences(
        "The likelihood is how probable each chance makes your tosses, scaled to an area of 1.",
        panel.x.low < s.null < panel.x.high and f"The thin upright line is the null, {null}.",
        min(s.prior.a, s.prior.b) < 1 and "A curve that rises without limit at an end is cut off.",
        seen.note,
    )
    return Scene(figure, reading, [*keys, *truth_keys(seen)], numbers, note)


def _draw_beliefs(panel: Panel, s: Bayes, seen: Seen, posterior: Beta, credible: Interval) -> None:
    curves = s.prior, scaled_likelihood(seen.heads, seen.tosses), posterior
    scale = _TALLEST / max(map(_peak, curves))

    def heights(belief: Beta, x: Array) -> Array:
        return np.minimum(scale * belief.density(x), 1.1)

    inside = _within(np.linspace(*credible, 60))
    panel.band(inside, 0, heights(posterior, inside), Colour.THEORY, opacity=0.14)
    panel.vline(s.null, Colour.MUTED, width=1, dash="solid")
    towards = 1 if seen.share >= s.belief else -1
    styles: list[tuple[Beta, str, Colour, Dash, int]] = [
        (posterior, "posterior", Colour.THEORY, "solid", 0),
        (curves[1], "likelihood", Colour.SAMPLE, "dot", towards),
        (s.prior, "prior", Colour.GUESS, "dash", -towards),
    ]
    for belief, name, colour, dash, flank in styles:
        near = belief.mean + belief.sd * np.linspace(-5, 5, 121)
        x = np.unique(_within(np.append(panel.x.grid(60), near)))
        panel.line(x, heights(belief, x), colour, width=2 if flank else 3, dash=dash)
        at = _within(
            np.clip([belief.mean + 1.2 * flank * belief.sd], panel.x.at(0.02), panel.x.at(0.98))
        )
        side: Side = "right" if flank > 0 else "left" if flank else "above"
        panel.label(at[0], min(heights(belief, at)[0] + 0.03, 1), name, colour, side)
    panel.bracket(*credible, 0.05, Colour.THEORY)
    panel.label(sum(credible) / 2, 0.06, f"{level(s.level / 100)} credible", Colour.THEORY)
    handle = s.belief, heights(s.prior, np.array([s.belief]))[0]
    panel.points(*handle, Colour.GUESS, size=12)
    panel.grip("belief", *handle)


def _within(chances: Array) -> Array:
    """A density may be infinite at 0 and 1 themselves."""
    return np.clip(chances, 1e-9, 1 - 1e-9)


def _peak(belief: Beta) -> float:
    """The greatest height, but for the endless spike that a light prior has at an end."""
    low, high = belief.mean / 10, 1 - (1 - belief.mean) / 10
    return float(belief.density(np.clip([0, belief.mode or 0, 1], low, high)).max())


def _draw_exactly_null(figure: Figure, s: Bayes, after: float) -> None:
    title = f"Probability of exactly {plain(s.null)}"
    panel = figure.panel(Axis("", 0, 1, ticks=False), HEIGHT, title=title, box=(0, 1, 0, 0.28))
    for y, name, share, text, colour in (
        (0.55, "before", s.before, plain(s.before), Colour.GUESS),
        (0.08, "after", after, probability(after), Colour.THEORY),
    ):
        panel.band([0, 1], y, y + 0.38, Colour.MUTED, opacity=0.1)
        panel.band([0, share], y, y + 0.38, colour, opacity=0.6)
        panel.label(share, y + 0.19, f"{name}: {text}", colour, "right")
