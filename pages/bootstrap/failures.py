"""View 3: one sample's bootstrap distribution, over the true sampling distribution."""

from collections.abc import Iterator, Mapping

import numpy as np

from components.controls import Choice, IntSlider, Seed, Settings, Slider
from components.figures import Colour, Figure
from components.scene import Key, Scene
from components.wording import (
    MONTE_CARLO,
    level,
    number,
    percent,
    percent_with_error,
    sentences,
    with_error,
)
from pages.bootstrap.failures_marks import draw_errors, draw_sample
from pages.bootstrap.methods import verdict
from stats_engine import Estimate
from stats_engine.bootstrap import Bootstrap, bootstrap
from stats_engine.bootstrap_failures import (
    Benchmark,
    exponential_mean,
    normal_mean,
    uniform_maximum,
)
from stats_engine.mean_coverage import CoverageStudy, coverage_steps
from stats_engine.sampling import samples
from stats_engine.simulation import simulated_share

CONFIDENCE = 0.95
RESAMPLES = 2000
STUDY_SAMPLES = 5000
STUDY_RESAMPLES = 399

_CASES = {
    "few": "Too few values",
    "skew": "A skewed population",
    "maximum": "The maximum",
    "dependent": "Dependent values",
}
_FIRST_N = {"few": 5, "skew": 10, "maximum": 30, "dependent": 100}
_KEYS = {
    "true_se": ("True standard error (SE)", Colour.TRUTH),
    "bootstrap_se": ("Bootstrap SE: this sample", Colour.SIMULATED),
    "average_bootstrap_se": ("Bootstrap SE: average", Colour.SIMULATED),
    "share_tied": ("Resamples with no error", Colour.SIMULATED),
    "coverage": (f"{level(CONFIDENCE)} intervals cover", Colour.EXTREME),
}


def _is_dependent(s: "Failing") -> bool:
    return s.case == "dependent"


class Failing(Settings):
    n = IntSlider(
        "Sample size n", 3, 200, default=lambda s: _FIRST_N[s.case], log=True, resets_on=("case",)
    )
    case = Choice("What goes wrong", _CASES)
    link = Slider(
        "Correlation between neighbours", 0.0, 0.9, default=0.7, step=0.05, when=_is_dependent
    )
    run = IntSlider(
        "Resample in runs of",
        1,
        20,
        default=1,
        place="more",
        when=_is_dependent,
        resets_on=("case",),
        help="Runs of neighbours keep their dependence. A run is at most a third of the sample.",
    )
    seed = Seed(default=12)  # Its first sample is a typical one in every case.

    @property
    def run_used(self) -> int:
        return min(self.run, self.n // 3) if _is_dependent(self) else 1


def benchmark_of(s: Failing) -> Benchmark:
    if s.case == "skew":
        return exponential_mean(s.n)
    if s.case == "maximum":
        return uniform_maximum(s.n)
    return normal_mean(s.n, correlation=s.link if _is_dependent(s) else 0)


def bootstrap_of(s: Failing, known: Benchmark) -> Bootstrap:
    sampling, resampling = np.random.default_rng(s.seed).spawn(2)
    sample = samples(known.population, s.n, rng=sampling)[0]
    return bootstrap(sample, known.statistic, resamples=RESAMPLES, run=s.run_used, rng=resampling)


def _studies(s: Failing, known: Benchmark) -> Iterator[CoverageStudy]:
    return coverage_steps(
        known.population,
        s.n,
        methods=["percentile"],
        confidence=CONFIDENCE,
        samples=STUDY_SAMPLES,
        resamples=STUDY_RESAMPLES,
        run=s.run_used,
        rng=s.seed,
    )


def failures(s: Failing) -> Iterator[Scene]:
    known = benchmark_of(s)
    made = bootstrap_of(s, known)
    if s.case == "maximum":
        tied = simulated_share(made.replicates == made.estimate)
        reading = (
            f"A sample's maximum always falls short of the true one, yet {tied.value:.0%} of "
            "resamples show no error at all. No percentile interval can reach the truth, and no "
            "sample size cures that."
        )
        yield _scene(s, known, made, reading, {"share_tied": tied, "coverage": 0}, STUDY_SAMPLES)
        return
    for study in _studies(s, known):
        average, covered = study.average_bootstrap_se, study.methods["percentile"].covered
        reading = sentences(
            "The bars should match the curve of real errors: they are "
            f"{made.standard_error().value / known.se:.0%} as wide for this sample and "
            f"{average.value / known.se:.0%} on average.",
            _cause(s),
            f"Percentile intervals hold the true mean in {percent(covered.value)} of samples: "
            f"{verdict(covered, CONFIDENCE)}.",
        )
        found = {"average_bootstrap_se": average, "coverage": covered}
        yield _scene(s, known, made, reading, found, study.means.size)


def _scene(
    s: Failing,
    known: Benchmark,
    made: Bootstrap,
    reading: str,
    found: Mapping[str, float | Estimate],
    studied: int,
) -> Scene:
    figure = Figure()
    draw_sample(figure, s.case, known, made)
    cut = draw_errors(figure, s.case, known, made, s.run_used)
    numbers = {"true_se": known.se, "bootstrap_se": made.standard_error(), **found}
    keys = [
        Key(label, _key_text(name, numbers[name]), colour)
        for name, (label, colour) in _KEYS.items()
        if name in numbers
    ]
    return Scene(figure, reading, keys, numbers, _note(s, studied, cut), studied / STUDY_SAMPLES)


def _key_text(name: str, value: float | Estimate) -> str:
    if name.endswith("_se"):
        return with_error(value) if isinstance(value, Estimate) else number(value)
    return percent_with_error(value) if isinstance(value, Estimate) else level(value)


def _cause(s: Failing) -> str:
    if s.case == "few":
        return "The fewer the values, the worse they show the population's spread."
    if s.case == "skew":
        return "The smaller the sample, the likelier it lacks the rare large values."
    if s.run_used > 1:
        return f"Resampling runs of {s.run_used} keeps the links within each run."
    if s.link == 0:
        return "With no correlation, the values are independent, as resampling assumes."
    return "Resampling breaks the links between neighbours, which tend to err together."


def _note(s: Failing, count: int, cut: bool) -> str:
    return sentences(
        "A resample's error is its estimate minus the sample's.",
        s.case != "maximum"
        and f"Averages are over {count:,} fresh samples{' so far' * (count < STUDY_SAMPLES)}.",
        MONTE_CARLO,
        cut and "Some bars run off the chart.",
        _is_dependent(s) and s.run_used < s.run and "Runs are cut to a third of the sample.",
    )
