import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from stats_engine import NoAnswer
from stats_engine.simulation import simulated_share
from stats_engine.two_means import Group, relative_mean_lift, t_test, t_test_from_summary
from tests.reference import assert_matches, each_case


@each_case("t_two_sample")
def test_the_t_tests_agree_with_r(case):
    data = case["input"]

    def run(alternative):
        return t_test(data["y"], data["x"], equal_var=data["equal_var"], alternative=alternative)

    test = run("two-sided")
    actual = {
        "mean_x": test.b.mean,
        "mean_y": test.a.mean,
        "sd_x": test.b.sd,
        "sd_y": test.a.sd,
        "difference": test.lift.estimate,
        "ci": test.lift.interval,
        "p_two_sided": test.p_value,
        "p_less": run("less").p_value,
        "p_greater": run("greater").p_value,
        **{name: getattr(test, name) for name in ("se", "t", "df", "cohens_d")},
    }
    assert_matches(case, actual)


@pytest.mark.parametrize(("equal_var", "rate"), [(False, 0.05), (True, 0.155)])
def test_only_welch_holds_its_level_when_sds_and_sizes_differ(equal_var, rate):
    rng = np.random.default_rng(1)
    pairs = zip(rng.normal(0, 2, (4000, 10)), rng.normal(0, 1, (4000, 30)), strict=True)
    alarms = simulated_share([t_test(a, b, equal_var=equal_var).p_value <= 0.05 for a, b in pairs])
    assert alarms.value == pytest.approx(rate, abs=3.5 * alarms.error)


def test_the_relative_lift_of_skewed_amounts_covers_as_stated():
    rng = np.random.default_rng(2)
    pairs = zip(rng.gamma(2, 10, (3000, 80)), rng.gamma(2, 13, (3000, 60)), strict=True)
    covered = simulated_share([relative_mean_lift(t_test(*p)).interval.covers(0.3) for p in pairs])
    assert covered.value == pytest.approx(0.95, abs=3.5 * covered.error)


@pytest.mark.parametrize(("a", "b"), [([1], [2, 3]), ([0.1] * 30, [0.3] * 7), ([], [1, 2])])
def test_one_value_or_no_variance_is_refused(a, b):
    with pytest.raises(NoAnswer):
        t_test(a, b)


def test_one_constant_group_leaves_a_one_sample_test():
    test = t_test([5, 5, 5], [6, 8, 10])
    assert (test.df, test.t) == pytest.approx((2, 3 / (2 / np.sqrt(3))))


def test_a_mean_near_zero_has_no_relative_lift():
    with pytest.raises(NoAnswer, match="above zero"):
        relative_mean_lift(t_test([-1, 0, 2], [4, 5, 6]))


@settings(max_examples=40, derandomize=True, deadline=None)
@given(*[st.lists(st.integers(-999, 999), min_size=2, max_size=30, unique=True)] * 2)
def test_a_large_offset_changes_nothing(a, b):
    near, far = t_test(a, b), t_test(np.add(a, 1e12), np.add(b, 1e12))
    assert (far.t, far.df) == pytest.approx((near.t, near.df), rel=1e-10, abs=1e-10)


@each_case("t_two_sample")
@pytest.mark.parametrize("unit", [1, 1e-200])
def test_summary_numbers_give_the_same_test_in_any_unit(case, unit):
    data, known = case["input"], case["expected"]
    x, y = (Group(len(data[k]), unit * known[f"mean_{k}"], unit * known[f"sd_{k}"]) for k in "xy")
    test = t_test_from_summary(y, x, equal_var=data["equal_var"])
    expected = [known[name] for name in ("t", "df", "p_two_sided", "cohens_d")]
    assert [test.t, test.df, test.p_value, test.cohens_d] == pytest.approx(expected)
