"""View 1's controls, and the sample and intervals that they choose."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from components.controls import Choice, Draws, Seed, Settings, Slider, Switch
from components.data import ColumnChoice, DataChoice, rows_of
from components.data.choices import table_of
from pages.bootstrap.methods import heading
from stats_engine import summaries
from stats_engine.bootstrap import Bootstrap, Method, bootstrap_steps, subsample
from stats_engine.bootstrap_rules import MOST_JACKKNIFE_VALUES
from stats_engine.mean_interval import varying_sample
from stats_engine.results import Array
from stats_engine.summaries import Statistic

# Resamples × rows: a few seconds of a server that a whole class shares.
MOST_PICKS = 200_000_000
_SUBSAMPLES = (MOST_JACKKNIFE_VALUES, 500, 100, 30, 10)
_MOST_ROWS_UNZOOMED = 60


class Summary(NamedTuple):
    label: str
    noun: str
    compute: Statistic
    # The same statistic of `x`, for the script.
    code: str


STATISTICS = {
    "mean": Summary("Mean", "mean", summaries.mean, "np.mean(x)"),
    "median": Summary("Median", "median", summaries.median, "np.median(x)"),
    "sd": Summary("Standard deviation (SD)", "SD", summaries.sd, "np.std(x, ddof=1)"),
    "trimmed": Summary(
        "Trimmed mean (20% off each end)",
        "trimmed mean",
        summaries.trimmed_mean,
        "np.sort(x)[len(x) // 5 : len(x) - len(x) // 5].mean()",
    ),
    "maximum": Summary("Maximum", "maximum", summaries.maximum, "np.max(x)"),
}


def _methods_for(s: "Resampling") -> list[Method]:
    every: list[Method] = ["percentile", "basic", "bca", "bootstrap-t"]
    return every if s.statistic == "mean" else every[:-1]


def _table_rows(s: Settings) -> int:
    return len(table_of(s) or ())


def _row_options(s: Settings) -> dict[str, str]:
    fewer = {str(size): f"A random {size:,}" for size in _SUBSAMPLES if size < _table_rows(s)}
    return {"all": "All of them", **fewer}


class Resampling(Settings):
    level = Slider("Confidence level", 50.0, 99.0, default=90.0, step=1, unit="%")
    statistic = Choice("Statistic", {name: each.label for name, each in STATISTICS.items()})
    draws = Draws("Draw more resamples", default=1000)
    method = Choice(
        "Bootstrap interval",
        lambda s: {**{name: heading(name) for name in _methods_for(s)}, "all": "Compare them all"},
        place="more",
    )
    rows = Choice(
        "Rows to use",
        _row_options,
        place=lambda s: "main" if _table_rows(s) > MOST_JACKKNIFE_VALUES else "more",
        when=lambda s: _table_rows(s) > min(_SUBSAMPLES),
        resets_on=("data",),
    )
    zoom = Switch(
        "Zoom in on the pile",
        default=lambda s: (
            (_table_rows(s) if s.rows == "all" else int(s.rows)) > _MOST_ROWS_UNZOOMED
        ),
        place="more",
        resets_on=("data",),
    )
    data = DataChoice({"heights": {}, "tips": {"column": "tip"}, "penguins": {}, "diabetes": {}})
    column = ColumnChoice("Column")
    seed = Seed("Redraw all")

    @property
    def confidence(self) -> float:
        return self.level / 100

    @property
    def summary(self) -> Summary:
        return STATISTICS[self.statistic]

    @property
    def methods(self) -> list[Method]:
        return [name for name in _methods_for(self) if self.method in (name, "all")]


def sample_of(s: Resampling) -> Array:
    """In ascending order. A subsample has a seed of its own, so new resamples leave it alone."""
    (values,) = rows_of(s, "column").values
    if s.rows != "all":
        values = subsample(values, min(int(s.rows), values.size), rng=0)
    return np.sort(varying_sample(values))


def resamples_allowed(s: Resampling, sample: Array) -> int:
    return min(s.draws, MOST_PICKS // sample.size)


def steps_of(s: Resampling, sample: Array) -> Iterator[Bootstrap]:
    return bootstrap_steps(
        sample,
        s.summary.compute,
        resamples=resamples_allowed(s, sample),
        studentise="bootstrap-t" in s.methods,
        rng=s.seed,
    )
