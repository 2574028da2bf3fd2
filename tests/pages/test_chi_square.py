"""The claims that /chi-square makes. Figures with many digits are from R's `chisq.test`."""

import numpy as np
import pytest
from scipy import stats

from components.figures import Colour
from components.links import share_query
from pages.chi_square import LESSON
from stats_engine.chi_square_null import shuffled_tables
from tests.data.reading import reading_of
from tests.reference import CASES
from tests.views import own_table

TABLE, SHUFFLE, FIT, SMALL = LESSON.views


def numbers(view, preset, **options):
    return view.final(view.settings(preset, **options)).numbers


def step(view, action):
    return next(each for each in view.steps if each.action == action).settings


def answer(view):
    return view.prediction.answer(view.settings(view.prediction.settings)).value


@pytest.mark.parametrize(
    ("view", "example", "case"),
    [
        (TABLE, "Real data: smoking and exercise", "smoking_by_exercise"),
        (TABLE, "Clicks on three headlines", "headline_clicks"),
        (TABLE, "A 2 × 2 table to type over", "chi2_2x2_plain"),
        (TABLE, "The same with Yates's correction", "chi2_2x2_yates"),
        (SHUFFLE, "Clicks on three headlines", "headline_clicks"),
        (FIT, "Is this die fair? 36 rolls", "gof_die"),
        (FIT, "Genotypes, with a fitted share", "gof_estimated"),
    ],
)
def test_worked_examples(view, example, case):
    found, expected = numbers(view, view.examples[example]), CASES[case]["expected"]
    names = {"chi2": "chi2", "df": "df", "p": "p_value", "v": "cramers_v"}
    names["p_exact"] = "p_exact_conditional"
    assert {"chi2", "p"} <= found.keys()
    for name in names.keys() & found.keys():
        assert found[name] == pytest.approx(expected[names[name]], rel=1e-9)


@pytest.mark.parametrize(
    ("view", "preset", "chi2", "p"),
    [
        (TABLE, {}, 9 / 10 + 9 / 6 + 9 / 15 + 9 / 9, np.exp(-2)),
        (TABLE, {"data": "penguins"}, 299.550327431, 1.35457382972e-63),
        (TABLE, step(TABLE, "Give both rows one shape"), 0, 1),
        (TABLE, step(TABLE, "Make a faint link significant"), 36, 1.97317529008e-09),
        (TABLE, {"data": "smoking", "times": 3}, 16.4656376718, 0.011461352144),
        (TABLE, step(TABLE, "Leave the totals in by mistake"), 5.48854589058, 0.939643411454),
        (SHUFFLE, step(SHUFFLE, "Break the curve"), 8.61244019139, 0.00333874693208),
        (FIT, step(FIT, "Type percentages by mistake"), 16.28, 0.00608850767712),
        (FIT, step(FIT, "Test Mendel's ratio"), 0.470023980815, 0.925425895104),
    ],
)
def test_the_steps(view, preset, chi2, p):
    found = numbers(view, preset)
    assert (found["chi2"], found["p"]) == pytest.approx((chi2, p), rel=1e-9, abs=0)


def test_the_predictions():
    assert answer(TABLE) == 8
    assert answer(SHUFFLE) == round(100 * (1 - 190 / 200 * 189 / 199), 1)
    assert answer(FIT) == 5
    assert answer(SMALL) > 7.5


def test_another_ratio_fits_mendels_peas_too():
    settings = FIT.settings({"data": "peas"})
    other = settings.change({"counts": settings.table.with_count(1, 0, 10)})
    assert FIT.final(other).numbers["p"] == pytest.approx(0.673099827124)


def test_totals_left_in_are_pointed_out():
    mistaken = TABLE.settings(step(TABLE, "Leave the totals in by mistake"))
    assert "if it is a total" in TABLE.first(mistaken).note
    assert "if it is a total" not in TABLE.first(TABLE.settings({"data": "smoking"})).note


@pytest.mark.parametrize("data", ["coffee", "smoking", "headlines", "penguins"])
def test_the_corner_slider_keeps_every_total(data):
    start = TABLE.settings({"data": data})
    for end in type(start).corner.bounds(start):
        moved = start.change({"corner": end}).change({"times": 3}).table.counts
        assert moved[0, 0] == 3 * end
        assert moved.min() == 0
        for axis in 0, 1:
            np.testing.assert_array_equal(moved.sum(axis), 3 * start.table.counts.sum(axis))


def test_multiplying_leaves_the_claim_alone():
    assert FIT.settings({"data": "peas", "times": 2}).table.cells[1] == (9, 3, 3, 1)


def test_own_rows_are_counted_and_stay_out_of_the_link():
    own = own_table(secret=["a", "b"] * 100_000, answer=["x", "x", "x", "y"] * 50_000)
    settings = TABLE.settings({"data": "own"}, own=own)
    assert settings.table.cells == ((100_000, 0), (50_000, 50_000))
    edited = settings.change({"counts": settings.table.with_count(0, 1, 3)})
    assert share_query(TABLE, edited) == "view=table&yates=0&data=own"
    assert FIT.settings({"data": "own"}, own=own).table.cells == ((100_000, 100_000), (1, 1))


def test_an_uploaded_table_of_counts_is_taken_as_one():
    own = own_table(group=["a", "b"], yes=[14, 7], no=[6, 13])
    expected = CASES["chi2_2x2_plain"]["expected"]["chi2"]
    assert numbers(TABLE, {"data": "own"}, own=own)["chi2"] == pytest.approx(expected)
    assert FIT.settings({"data": "own"}, own=own).table.cells[0] == (14, 7)


def uploaded(view, text):
    return view.settings({"data": "own"}, own=reading_of(text.encode()).table).table


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("face,count\n1,8\n2,12\n3,9\n4,11", ("1", "2", "3", "4")),
        ("colour,observed,expected\na,8,10\nb,12,10\nc,9,10\nd,11,10", ("a", "b", "c", "d")),
    ],
)
def test_uploaded_counts_are_not_taken_for_the_categories(text, names):
    table = uploaded(FIT, text)
    assert (table.columns, table.cells[0]) == (names, (8, 12, 9, 11))


@pytest.mark.parametrize(
    ("name", "shares"),
    [
        ("p", (0.5625, 0.1875, 0.1875, 0.0625)),
        ("expected", (312.75, 104.25, 104.25, 34.75)),
        ("Expected share", ("56.25%", "18.75%", "18.75%", "6.25%")),
        ("ratio", (9, 3, 3, 1)),
    ],
)
def test_an_uploaded_column_gives_the_claim(name, shares):
    rows = zip("dcba", shares, (315, 108, 101, 32), strict=True)
    text = f"seed,{name},seen\n" + "\n".join(",".join(map(str, row)) for row in rows)
    table = uploaded(FIT, text)
    found = dict(zip(table.columns, zip(*table.cells, strict=True), strict=True))
    assert found == {"d": (315, 9), "c": (108, 3), "b": (101, 3), "a": (32, 1)}


@pytest.mark.parametrize("share", ["", "-0.5"])
def test_a_claim_with_a_hole_is_explained(share):
    own = reading_of(f"kind,seen,expected\na,5,0.5\nb,6,0.25\nc,9,{share}".encode()).table
    assert "a share for every count" in FIT.final(FIT.settings({"data": "own"}, own=own)).reading


@pytest.mark.parametrize(("a", "b"), ["ab", "12"])
def test_an_uploaded_list_of_cells_is_weighted_by_its_counts(a, b):
    text = f"sex,vote,count\nf,{a},20\nf,{b},30\nm,{a},35\nm,{b},25"
    assert uploaded(TABLE, text).cells == ((20, 30), (35, 25))
    assert uploaded(FIT, text).cells[0] == (50, 60)


def test_no_column_of_a_two_way_table_is_taken_for_a_claim():
    text = "site,likes,shares\nNorth,20,30\nSouth,35,15"
    assert uploaded(TABLE, text).cells == ((20, 30), (35, 15))


def test_an_uploaded_table_opens_without_its_totals():
    text = "sex,Yes,No,Total\nMen,20,30,50\nWomen,35,15,50\nTotal,55,45,100"
    assert uploaded(TABLE, text).cells == ((20, 30), (35, 15))


def test_the_grey_boxes_are_two_hypergeometric_sds_and_narrow_with_more_individuals():
    def reach(times):
        """Of the top-left box, as a share of its middle."""
        low, high = (
            TABLE.first(TABLE.settings({"times": times})).figure.panels[0].traces[0]["y"][:2]
        )
        return (high - low) / (high + low)

    for times in 1, 20:
        law = stats.hypergeom(75 * times, 25 * times, 30 * times)
        assert reach(times) == pytest.approx(2 * law.std() / law.mean(), rel=0.005)


def test_the_pile_holds_still_while_our_table_slides():
    def pile(corner):
        return SHUFFLE.final(SHUFFLE.settings({"corner": corner})).figure.panels[1].traces[0]["y"]

    assert pile(12).tolist() == pile(13).tolist()


def test_the_claims_about_small_counts():
    assert numbers(SMALL, step(SMALL, "Use plenty of people"))["curve"] == pytest.approx(
        0.05, abs=0.002
    )
    assert numbers(SMALL, step(SMALL, "Make a yes rare"))["curve"] < 0.015
    lopsided = numbers(SMALL, step(SMALL, "Make the groups lopsided"))
    assert lopsided["exact"] < 0.01 < 0.04 < lopsided["curve"]


@pytest.mark.parametrize("view", [SHUFFLE, FIT])
@pytest.mark.parametrize("moment", [0, 0.75])
def test_a_table_in_flight_is_on_show_but_not_yet_counted(view, moment):
    scene = view.first(view.settings({"draws": 1}, moment=moment))
    assert "p_simulated" not in scene.numbers
    assert scene.figure.panels[0].traces[0]["line"]["color"] == Colour.SIMULATED


def test_the_pile_for_the_opening_table_has_the_shape_of_the_curve():
    test = SHUFFLE.settings().test()
    *_, statistics = shuffled_tables(test, rng=1).statistics(20_000)
    for x in 1, 2, 4, 6:
        assert (statistics > x + 1e-9).mean() == pytest.approx(np.exp(-x / 2), abs=0.05)
