"""What view 2 reports: its figures, key numbers, reading and note."""

from components.figures import Colour
from components.scene import Key
from components.wording import (
    MONTE_CARLO,
    beside,
    number,
    percent,
    percent_with_error,
    plain,
    sentences,
    with_error,
)
from pages.clt import shape_marks
from pages.clt.population import FAR, data_note
from pages.clt.sampling_words import NO_THEOREM
from pages.clt.shape_marks import share_text, tail_text
from pages.clt.shape_settings import DRAWS, Findings
from stats_engine import Estimate, Interval
from stats_engine.normality import parameter
from stats_engine.sampling_distributions import Simulated
from stats_engine.simulation import simulated_mean, simulated_sd

Numbers = dict[str, float | Estimate]


def _tails(found: Findings, n: int) -> Numbers:
    law, cuts = found.laws[n], found.cuts(n)
    upper = {} if found.s.cut == "value" else {"upper_tail": law.at_least(cuts.high)}
    return {"lower_tail": law.at_most(cuts.low), **upper}


def figures(found: Findings) -> Numbers:
    s, law = found.s, found.laws[found.s.n]
    numbers: Numbers = {}
    if limit := found.limits.get(s.n):
        numbers |= {"centre": limit.centre, "standard_error": limit.se}
        numbers |= {"normal_tail": limit.cdf(found.cuts(s.n).low), **_tails(found, s.n)}
    if found.population.mean is None:
        return numbers or {"beyond_10": law.beyond(Interval(-FAR, FAR))}
    if isinstance(law, Simulated) and s.statistic not in ("mean", "sum"):
        numbers["average"] = simulated_mean(law.values)
        if (truth := parameter(found.population, s.statistic)) is not None:
            numbers["parameter"] = truth
        if not limit:
            numbers["spread"] = simulated_sd(law.values)
    return numbers


def keys(found: Findings, numbers: Numbers) -> list[Key]:
    s, (one, many) = found.s, found.name
    chosen = s.cut == "value"
    shares = {
        "lower_tail": (
            f"At most {plain(s.at)}" if chosen else f"Below −{s.cut} SE",
            Colour.EXTREME,
        ),
        "upper_tail": (f"Above +{s.cut} SE", Colour.EXTREME),
        "normal_tail": (
            "Normal curve says" if chosen else "Normal curve, each tail",
            Colour.THEORY,
        ),
        "beyond_10": (f"{many[0].upper()}{many[1:]} beyond ±{FAR}", None),
    }
    shown = [
        Key(label, _share_key(numbers[name], chosen), colour)
        for name, (label, colour) in shares.items()
        if name in numbers
    ]
    if found.population.mean is None and s.statistic in ("mean", "sum"):
        shown.insert(0, NO_THEOREM)
    if (limit := found.limits.get(s.n)) and s.statistic in ("mean", "sum"):
        if s.statistic == "sum":
            shown.append(Key("Centre nμ", beside(limit.centre, limit.se), Colour.THEORY))
        formula = "σ/√n" if s.statistic == "mean" else "σ√n"
        shown.append(Key(f"Standard error {formula}", number(limit.se), Colour.THEORY))
    for name, label in ("average", f"Mean of the {many}"), ("spread", f"SD of the {many}"):
        if isinstance(estimate := numbers.get(name), Estimate):
            shown.append(Key(label, _estimate_text(estimate), Colour.SIMULATED))
    if isinstance(truth := numbers.get("parameter"), float):
        spread = (found.population.sd or 0) / 10
        shown.append(Key(f"Population {one}", beside(truth, spread), Colour.TRUTH))
    if found.pinned and found.limits:
        tails = " and ".join(
            map(share_text if chosen else tail_text, _tails(found, found.pinned).values())
        )
        shown.append(Key(f"Pinned, n = {found.pinned}", tails, Colour.MUTED))
    return shown


def _estimate_text(estimate: Estimate) -> str:
    """Values that have all been equal so far say nothing about their error, least of all ± 0."""
    return with_error(estimate) if estimate.error else f"{plain(estimate.value)} so far"


def _share_key(share: float | Estimate, chosen: bool) -> str:
    if isinstance(share, Estimate):
        return percent_with_error(share)
    return share_text(share, 4) if chosen else tail_text(share)


def reading(found: Findings, numbers: Numbers) -> str:
    s, many = found.s, found.name.many
    if found.why_not:
        return sentences(found.why_not, _instead(found, numbers))
    about = "about " if found.simulated else ""
    curve = "normal curve" if s.statistic in ("mean", "sum") else "large-sample normal curve"
    lower, nominal = numbers["lower_tail"], numbers["normal_tail"]
    if s.cut == "value":
        return (
            f"At n = {s.n}, the chance that the {found.name.one} is {plain(s.at)} or less is "
            f"{about}{share_text(lower, 4)}. The {curve} puts it at {share_text(nominal, 4)}."
        )
    return (
        f"At n = {s.n}, {about}{tail_text(numbers['upper_tail'])} of {many} lie {s.cut} or more "
        f"standard errors (SE) above the centre, and {tail_text(lower)} as far below. The {curve} "
        f"says {share_text(nominal, 2)} in each tail. {_lesson(found)}"
    )


def _lesson(found: Findings) -> str:
    s = found.s
    if s.statistic == "sum":
        return "A sum has the shape of a mean, but centre nμ and an SE that grows: σ√n."
    if s.statistic == "median" and s.population == "bimodal" and s.gap >= 3:
        return "Medians hop between the humps, so that curve is too wide until n is very large."
    if s.statistic == "median" and s.chart == "centre":
        return "With skew and a small n, the medians miss the population's median on average."
    if s.statistic == "median":
        return "That curve's SE comes from the population's height at its median, not from σ."
    if s.statistic == "sd":
        return "That curve centres on σ, but sample SDs average less, above all at small n."
    if s.chart == "centre":
        return "Whatever the shape, the means average exactly μ at every n."
    if s.population == "normal":
        return "From a normal population, means are exactly normal at every n."
    if s.chart == "qq":
        return "The further a dot is from the line, the worse the curve fits there."
    if found.laws[s.n].spacing and not found.simulated:
        return "The tails zigzag towards that as n grows, since only certain means can occur."
    return "Both tails approach that as n grows; how soon depends on the population."


def _instead(found: Findings, numbers: Numbers) -> str:
    s, many = found.s, found.name.many
    if "beyond_10" in numbers:
        far = f"{share_text(numbers['beyond_10'])} of {many} lie beyond ±{FAR}"
        if s.statistic == "mean":
            return f"At every n, {far}, just as for single values."
        return f"At n = {s.n}, {'about ' * bool(found.simulated)}{far}."
    average, spread = numbers["average"], numbers["spread"]
    assert isinstance(average, Estimate)
    assert isinstance(spread, Estimate)
    return f"At n = {s.n} the {many} average about {beside(average.value, spread.value)}."


def note(found: Findings, about_lower: str) -> str:
    s = found.s
    unseen = found.laws[s.n].outside(shape_marks.in_view(found, s.n))
    is_in_a_key = s.population == "cauchy" and s.statistic == "mean"
    return sentences(
        0 < found.simulated < DRAWS and f"The rest of the {DRAWS:,} samples follow.",
        found.simulated and MONTE_CARLO,
        s.statistic in ("mean", "sum")
        and found.limits
        and f"The SE is the SD of the {found.name.many}, so every n shares one scale.",
        found.why_not and "No normal curve applies.",
        about_lower,
        unseen > 1e-3
        and not is_in_a_key
        and f"Beyond the axis: {percent(unseen, 2)} of {found.name.many}.",
        s.pin and not found.pinned and "The pinned n is too small to have an SD.",
        data_note(s),
    )
