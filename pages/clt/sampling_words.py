"""What view 1 reports: its figures, key numbers, reading and note."""

import numpy as np

from components.figures import Colour, Pile
from components.scene import Key
from components.wording import (
    MONTE_CARLO,
    beside,
    counted,
    number,
    percent,
    percent_with_error,
    sentences,
    with_error,
)
from pages.clt.population import FAR, data_note
from pages.clt.sampling_settings import MOST_VALUES_DRAWN, Sampling
from stats_engine import Estimate, Interval
from stats_engine.populations import Population
from stats_engine.results import Array
from stats_engine.sampling import NormalApproximation, central_limit, centre_and_spread
from stats_engine.sampling_distributions import exact_distribution
from stats_engine.simulation import simulated_share

# The projector hides the reading, so a key has to explain the Cauchy.
NO_THEOREM = Key("Cauchy has no mean or SD", "never normal", Colour.TRUTH)


def figures(
    s: Sampling, population: Population, limit: NormalApproximation | None, sample_means: Array
) -> dict[str, float | Estimate]:
    numbers: dict[str, float | Estimate]
    if limit is None or population.sd is None:
        numbers = {
            "values_beyond_10": exact_distribution(population, 1).beyond(Interval(-FAR, FAR))
        }
        if sample_means.size:
            numbers["means_beyond_10"] = simulated_share(np.abs(sample_means) > FAR)
        return numbers
    numbers = {"mu": limit.centre, "sigma": population.sd, "standard_error": limit.se}
    if sample_means.size >= 2:
        centre, spread = centre_and_spread(population, s.n, sample_means)
        numbers |= {"mean_of_means": centre, "sd_of_means": spread}
    return numbers


def keys(s: Sampling, population: Population, numbers: dict[str, float | Estimate]) -> list[Key]:
    def text(name: str) -> str:
        value = numbers.get(name, "–")  # The key keeps its place until there is a figure for it.
        if isinstance(value, str):
            return value
        if population.sd is None:
            return percent_with_error(value) if isinstance(value, Estimate) else percent(value)
        return with_error(value) if isinstance(value, Estimate) else number(value)

    if population.sd is None:
        return [
            NO_THEOREM,
            Key(f"Single values beyond ±{FAR}", text("values_beyond_10"), Colour.TRUTH),
            Key(f"Means beyond ±{FAR}", text("means_beyond_10"), Colour.SIMULATED),
        ]
    shown = [
        Key("Population SD σ", text("sigma"), Colour.TRUTH),
        Key("Standard error σ/√n", text("standard_error"), Colour.THEORY),
        Key("SD of the means", text("sd_of_means"), Colour.SIMULATED),
        Key("Mean of the means", text("mean_of_means"), Colour.SIMULATED),
    ]
    if s.pin:
        pinned = central_limit(population, s.pinned)
        shown.append(Key(f"SE at n = {s.pinned}", number(pinned.se), Colour.MUTED))
    return shown


def reading(
    s: Sampling, population: Population, limit: NormalApproximation | None, sample_means: Array
) -> str:
    if limit is None or population.sd is None:
        return (
            "The Cauchy population has no mean and no SD, so the theorem does not apply and there "
            "is no normal curve. Its wild values keep the mean of any number of values exactly as "
            "spread out as a single one."
        )
    centre, se = beside(limit.centre, limit.se), number(limit.se)
    if s.n == 1:
        theory = (
            "With n = 1 each mean is a single value, so the pile copies the population: centre "
            f"{centre}, SD {se}."
        )
    else:
        theory = (
            f"Means of {s.n} values centre on the population's mean, {centre}, but vary less than "
            f"single values do: their standard deviation (SD), called the standard error (SE), is "
            f"{se}, against {number(population.sd)}."
        )
    if sample_means.size < 10:
        return f"{theory} Draw more samples: each adds one dot to the pile."
    if s.population == "normal":
        return f"{theory} From a normal population they are exactly normal at every n."
    return f"{theory} As n grows, the pile narrows and its shape approaches the normal curve."


def note(s: Sampling, pile: Pile, made: int, strays: int, spread: float) -> str:
    unseen = [
        *[counted(pile.beyond, "mean")] * bool(pile.beyond),
        *[f"{counted(strays, 'value')} of the latest sample (arrowed)"] * bool(strays),
    ]
    return sentences(
        made < s.draws and f"Showing the first {made:,} of {s.draws:,} samples; the rest follow.",
        made >= 2 and MONTE_CARLO,
        unseen and f"Beyond the axis: {' and '.join(unseen)}.",
        made
        and s.n > MOST_VALUES_DRAWN
        and f"Of the sample, the first {MOST_VALUES_DRAWN} values and the extremes are drawn.",
        spread < pile.panel.x.span / 70 and not s.zoom and "Zoom in under More settings.",
        data_note(s),
    )
