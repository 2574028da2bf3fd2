import pytest
from hypothesis import given
from hypothesis import strategies as st

from components import wording
from stats_engine import Estimate


def read(text):
    return float(text.replace("−", "-").replace(",", ""))


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (0.4472136, "0.4472"),
        (-3.19601, "−3.196"),
        (1, "1.000"),
        (9.99996, "10.00"),
        (1234567.8, "1,234,568"),
        (2.3327e-10, "2.333e−10"),
        (-0.0, "0"),
    ],
)
def test_a_number_has_four_significant_digits(value, text):
    assert wording.number(value) == text


@given(st.floats(1e-300, 1e300), st.sampled_from([-1, 1]))
def test_a_number_reads_back_to_four_digits(size, sign):
    assert read(wording.number(sign * size)) == pytest.approx(sign * size, rel=5e-4, abs=0)


@given(st.floats(-1e9, 1e9), st.floats(1e-3, 1e6))
def test_an_intervals_ends_can_be_told_apart(low, width):
    first, second = map(read, wording.interval(low, low + width).split(" to "))
    assert second - first == pytest.approx(width, rel=0.15)


def test_p_is_never_zero_and_a_likely_thing_is_never_certain():
    assert wording.p_text(0) == "p < 1e−300"
    assert wording.p_text(0.453125) == "p = 0.4531"
    assert wording.p_text(0.000219999) == "p = 0.000220"
    assert wording.percent(0.99999) == "over 99.9%"
    assert wording.percent(1) == "100%"


def test_an_estimate_and_its_error_end_at_the_same_place():
    assert wording.with_error(Estimate(0.41172, 0.02031)) == "0.4117 ± 0.0203"
    assert wording.with_error(Estimate(-0.006979, 0.103769)) == "−0.007 ± 0.104"
    assert wording.percent_with_error(Estimate(0.8652, 0.0034)) == "86.5% ± 0.3"


def test_a_simulated_figure_that_is_tiny_by_luck_is_rounded_like_its_error():
    assert wording.with_error(Estimate(-6.667e-6, 0.0098)) == "0.0000 ± 0.0098"
