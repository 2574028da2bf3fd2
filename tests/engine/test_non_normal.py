import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import integrate, stats

from stats_engine.non_normal import Shape, rejection_rates


def rates(of_normals, sizes, tests, count=20_000):
    *_, (_, found) = rejection_rates(of_normals, sizes, tests, count, rng=1)
    return {test: [rate.value for rate in found[test]] for test in tests}


@pytest.mark.parametrize("shape", [Shape(), Shape(1.5, 1), Shape(-0.7, -1), Shape(0, 0.5)], ids=str)
def test_every_shape_has_mean_0_sd_1_and_the_density_of_its_values(shape):
    x = shape.of(np.linspace(-9, 9, 20_001))
    moments = [integrate.simpson(x**power * shape.density(x), x=x) for power in range(3)]
    assert moments == pytest.approx([1, 0, 1], abs=1e-6)
    assert integrate.quad(shape.density, *shape.of(np.array([0, 1.0])))[0] == pytest.approx(
        0.3413447
    )


def test_no_skew_and_no_tails_is_the_normal():
    x = np.linspace(-4, 4, 9)
    assert Shape().of(x) == pytest.approx(x)
    assert Shape().density(x) == pytest.approx(stats.norm.pdf(x))


@given(st.floats(0.05, 1.5), st.floats(0.05, 1))
def test_the_sliders_do_what_their_names_say(skew, tails):
    z = stats.norm.ppf((np.arange(2000) + 0.5) / 2000)
    assert stats.skew(Shape(-skew, -tails).of(z)) < 0 < stats.skew(Shape(skew, tails).of(z))
    assert stats.kurtosis(Shape(0, -tails).of(z)) < 0 < stats.kurtosis(Shape(0, tails).of(z))


def test_valid_tests_keep_their_level_on_normal_samples():
    found = rates(
        Shape().of, [5, 12, 200], ["shapiro", "lilliefors", "t", "differences", "ks_fitted"]
    )
    assert max(found.pop("ks_fitted")) < 0.001
    for test, shares in found.items():
        assert shares == pytest.approx([0.05] * 3, abs=0.007), test


def test_differences_hide_the_skew_of_exponential_samples():
    found = rates(lambda z: -np.log(stats.norm.sf(z)), [20], ["shapiro", "differences"])
    assert found["shapiro"] + found["differences"] == pytest.approx([0.83, 0.27], abs=0.02)
