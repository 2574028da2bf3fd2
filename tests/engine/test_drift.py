import numpy as np
import pytest

from stats_engine import NoAnswer
from stats_engine.drift import backtest, drifting_customers


def test_rows_whose_outcome_is_not_known_today_never_reach_the_fit():
    time, x, y = drifting_customers(1, rng=0)
    unknown = time > 24 - 6
    honest = backtest(time, x, y, today=24, window=6, rng=0)
    x[unknown], y[unknown] = 1e6, -1e6
    spoiled = backtest(time, x, y, today=24, window=6, rng=0)
    assert np.array_equal(honest.in_time.squares, spoiled.in_time.squares)
    assert (honest.in_time.time.max(), honest.out_of_time.time.min()) == (18, 25)
    assert honest.trained_on + honest.in_time.time.size == (~unknown).sum()


@pytest.mark.parametrize("drift", [0, 0.5, 1])
def test_errors_are_the_noise_plus_the_squared_distance_from_the_training_slopes(drift):
    angles = drift * np.pi / 2 * np.arange(41) / 40
    slopes = 20 * np.column_stack([np.cos(angles), np.sin(angles)])
    by_month = 100 + ((slopes - slopes[:19].mean(axis=0)) ** 2).sum(axis=1)
    runs = [
        backtest(*drifting_customers(drift, rng=seed), today=24, window=6, rng=seed)
        for seed in range(40)
    ]
    errors = np.mean([(run.in_time.error, run.out_of_time.error) for run in runs], axis=0)
    assert errors == pytest.approx([by_month[:19].mean(), by_month[25:].mean()], rel=0.02)


def test_nothing_after_today_is_explained():
    with pytest.raises(NoAnswer, match="0 out of time"):
        backtest(*drifting_customers(0, rng=0), today=40, rng=0)
