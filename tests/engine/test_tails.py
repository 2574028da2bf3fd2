import numpy as np
import pytest
from scipy import integrate, stats

from stats_engine.tails import as_extreme_as, cut_off, p_value, p_values, t_density

each_side = pytest.mark.parametrize("side", ["two-sided", "greater", "less"])


@pytest.mark.parametrize("df", [1, 2.5, 30, 1e9, np.inf])
def test_the_density_agrees_with_scipy(df):
    x = np.linspace(-8, 8, 17)
    assert t_density(x, df) == pytest.approx(stats.t.pdf(x, df), rel=1e-9, abs=0)


@each_side
@pytest.mark.parametrize("t", [-1.3, 2.4])
def test_p_is_the_area_of_the_stretches_as_extreme(side, t):
    area = sum(integrate.quad(t_density, *span, args=(6,))[0] for span in as_extreme_as(t, side))
    assert p_value(t, df=6, alternative=side) == pytest.approx(area)


@each_side
@pytest.mark.parametrize("alpha", [1e-12, 0.05, 0.7])
def test_p_at_the_cut_off_is_alpha(side, alpha):
    at = cut_off(alpha, df=4, alternative=side)
    assert p_value(at, df=4, alternative=side) == pytest.approx(alpha, rel=1e-9, abs=0)


def test_each_statistic_may_have_its_own_degrees_of_freedom():
    # Cauchy's quartile is 1, and on 2 degrees of freedom p = 1 − t / √(2 + t²).
    assert p_values([1, 2], df=[1, 2]) == pytest.approx([0.5, 1 - 2 / 6**0.5])
