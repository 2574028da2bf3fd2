import numpy as np
import pytest

from stats_engine import NoAnswer
from stats_engine.mean_interval import mean_interval
from tests.reference import assert_matches, each_case


@each_case("mean_ci")
def test_the_t_interval_agrees_with_r(case):
    found = mean_interval(case["input"]["x"], confidence=case["input"]["confidence"])
    actual = {"mean": found.mean, "sd": found.sd, "t_critical": found.critical}
    assert_matches(case, {**actual, "margin": found.margin, "ci": found.interval})


def test_a_large_offset_costs_no_accuracy():
    assert mean_interval(1e9 + np.array([1, 2, 6])).sd == pytest.approx(np.sqrt(7), rel=1e-12)


@pytest.mark.parametrize(("values", "advice"), [([3], "two values"), ([0.1] * 9, "the same")])
def test_values_with_no_spread_get_advice(values, advice):
    with pytest.raises(NoAnswer, match=advice):
        mean_interval(values)
