"""Any table, written in any of the ordinary forms, reads back equal."""

import csv
import datetime
import io
from decimal import Decimal

from hypothesis import given, settings
from hypothesis import strategies as st

from components.data.packed import pack, unpack
from tests.data.reading import columns_of, listing, reading_of, workbook

NAMES = ["Größe", "Height (cm)", "a, b", 'the "best"', "=SUM(A1)", "<b>x</b>", "$x$", "p; q"]
LABELS = ["None", "Low dose", "Zoë", "a,b", 'say "so"', "it's", "*new*", "A"]
CELLS = {
    "number": st.builds(Decimal.scaleb, st.decimals(-1e8, 1e8, places=0), st.integers(-4, 0)),
    "label": st.sampled_from(LABELS),
    "outcome": st.booleans(),
    "date": st.dates(datetime.date(1950, 1, 1), datetime.date(2050, 1, 1)),
}


@st.composite
def tables(draw):
    """The first column is of numbers, and has no gaps, so that no row is empty."""
    names = draw(st.lists(st.sampled_from(NAMES), min_size=1, max_size=4, unique=True))
    gaps = draw(st.integers(1, 7))
    table = {names[0]: draw(st.lists(CELLS["number"], min_size=gaps + 1, max_size=gaps + 1))}
    for name in names[1:]:
        cell = CELLS[draw(st.sampled_from(list(CELLS)))]
        table[name] = [draw(cell), *draw(st.lists(cell | st.none(), min_size=gaps, max_size=gaps))]
    return table


def expected(cells):
    def value(cell):
        if isinstance(cell, bool):
            return "Yes" if cell else "No"
        if isinstance(cell, datetime.date):
            return (cell - min(filter(None, cells))).days
        return float(cell) if isinstance(cell, Decimal) else cell

    return [value(cell) for cell in cells]


FORMS = st.fixed_dictionaries(
    {
        "separator": st.sampled_from(",;\t"),
        "decimal": st.sampled_from(".,"),
        "thousands": st.sampled_from(["", "other", "\xa0"]),
        "sign": st.sampled_from(["{}", "€{}", "{} €", "{}%"]),
        "encoding": st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"]),
        "ending": st.sampled_from(["\n", "\r\n", "\r"]),
        "above": st.sampled_from([[], [["Our survey"]], [["Survey of 2024"], []]]),
        "has_names": st.booleans(),
        "row_names": st.booleans(),
        "empty": st.booleans(),
        "padding": st.sampled_from(["", " "]),
        "missing": st.sampled_from(["", "NA", "N/A"]),
        "outcomes": st.sampled_from([("no", "yes"), ("FALSE", "TRUE"), ("No", "YES")]),
        "dates": st.sampled_from(["%Y-%m-%d", "%d/%m/%Y", "%m/%d/%Y", "%d %b %Y"]),
    }
)


def written(cell, form):
    if cell is None:
        return form["missing"]
    if isinstance(cell, bool):
        return form["outcomes"][cell]
    if isinstance(cell, datetime.date):
        return cell.strftime(form["dates"])
    if isinstance(cell, Decimal):
        thousands = form["thousands"].replace("other", "," if form["decimal"] == "." else ".")
        marks = str.maketrans({",": thousands, ".": form["decimal"]})
        return form["sign"].format(f"{cell:,f}".translate(marks))
    return cell


def saved(table, form):
    rows = [[written(cell, form) for cell in row] for row in zip(*table.values(), strict=True)]
    if form["has_names"]:
        rows.insert(0, list(table))
        if form["row_names"]:
            rows = [[str(number or ""), *row] for number, row in enumerate(rows)]
    rows = [[form["padding"] + cell + form["padding"] for cell in row] for row in rows]
    if form["empty"]:
        rows = [["", *row, ""] for row in rows]
        rows.insert(-1, [""] * len(rows[0]))
    if form["has_names"] and (len(table) > 1 or [] in form["above"]):
        rows = form["above"] + rows
    text = io.StringIO()
    csv.writer(text, delimiter=form["separator"], lineterminator=form["ending"]).writerows(rows)
    return text.getvalue().encode(form["encoding"])


def truthful_answers(content, table, form):
    """Only the questions that the reader will not go on without."""
    answers = {}
    while (reading := reading_of(content, **answers)).report.waiting:
        key = next(k for k, question in reading.report.questions.items() if question.answer is None)
        truth = {
            "decimal": form["decimal"],
            "separator": form["separator"] if len(table) > 1 else "column",
            "dates": "day" if form["dates"].startswith("%d") else "month",
            "header": "0",
        }
        assert key not in answers
        answers[key] = truth[key.partition("-")[0]]
    return answers


@settings(max_examples=200)
@given(tables(), FORMS)
def test_a_text_file_reads_back_equal(table, form):
    content = saved(table, form)
    found = columns_of(content, **truthful_answers(content, table, form))
    values = list(found.values())[form["has_names"] and form["row_names"] :]
    assert values == [expected(cells) for cells in table.values()]
    if form["has_names"]:
        assert all(map(str.startswith, list(found)[-len(table) :], table))


@settings(max_examples=12)
@given(tables(), st.sampled_from(["xlsx", "xls", "ods"]))
def test_a_workbook_reads_back_equal(table, suffix):
    def stored(cell):
        if isinstance(cell, datetime.date) and suffix == "xls":
            return cell.isoformat()
        return float(cell) if isinstance(cell, Decimal) else cell

    rows = [list(map(stored, row)) for row in zip(*table.values(), strict=True)]
    content = workbook(suffix, Data=[[name.lstrip("=") for name in table], *rows])
    assert list(columns_of(content).values()) == [expected(cells) for cells in table.values()]


@given(st.lists(st.floats(-1e100, 1e100), min_size=2, max_size=20))
def test_numbers_keep_their_last_digit_through_a_paste_and_a_link(numbers):
    table = reading_of(repr(numbers), decimal=".").table
    assert listing(unpack(pack(table.columns))) == {"Column 1": numbers}


@settings(max_examples=300)
@given(st.text('12,.;\t \n"-/:[]()aN%#=e', max_size=40) | st.binary(max_size=40))
def test_anything_at_all_gives_a_table_a_question_or_a_refusal(content):
    reading = reading_of(content)
    assert reading.table or reading.report.waiting or reading.refusal
