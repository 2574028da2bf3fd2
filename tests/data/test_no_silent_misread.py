"""Whatever is doubtful or left out is asked about or pointed out."""

import pytest

from tests.data.reading import columns_of, reading_of, workbook

AMBIGUOUS = [
    ("n\n1,234\n987", "decimal", "1,234", {".": [1234, 987], ",": [1.234, 987]}),
    ("n;m\n1.234;1\n987;5", "decimal", "1.234", {".": [1.234, 987], ",": [1234, 987]}),
    ("d\n03/04/2026\n05/04/2026", "dates-1", "03/04/2026", {"day": [0, 2], "month": [0, 61]}),
    ("1,5\n2,3", "separator", "1,5", {"column": [1.5, 2.3], ",": [1, 2]}),
    ("Height, cm\n1,5\n2,3", "separator", "Height", {"column": [1.5, 2.3], ",": [1, 2]}),
    ("9 2 3\n4 5 6\n7", "separator", "9 2 3", {"list": [9, 2, 3, 4, 5, 6, 7], " ": [9, 4, 7]}),
    ("1,5, 2,5", "commas", "1,5", {"one": [1.5, 2.5], "more": [1, 5, 2, 5]}),
    ("2023;2024\n5;6\n7;9", "header", "2023", {"1": [5, 7], "0": [2023, 5, 7]}),
    ("g\nAa\nAa\naa", "capitals-1", "aa", {"same": ["Aa"] * 3, "apart": ["Aa", "Aa", "aa"]}),
]


@pytest.mark.parametrize(("text", "key", "cause", "meanings"), AMBIGUOUS)
def test_an_ambiguous_reading_waits_for_an_answer(text, key, cause, meanings):
    reading = reading_of(text)
    question = reading.report.questions[key]
    assert (reading.table, question.answer) == (None, None)
    assert cause in question.prompt
    assert question.options.keys() == meanings.keys()
    for answer, values in meanings.items():
        assert next(iter(columns_of(text, **{key: answer}).values())) == values


def test_words_that_differ_only_in_capitals_are_one_group_unless_overruled():
    text = "y\nLOW\nLow\nHigh\nLow"
    assert columns_of(text)["y"] == ["Low", "Low", "High", "Low"]
    assert columns_of(text, **{"capitals-1": "apart"})["y"] == ["LOW", "Low", "High", "Low"]


def test_other_columns_settle_the_decimal_mark():
    assert columns_of("a;b\n1,234;0,5\n2,345;7")["a"] == [1.234, 2.345]
    assert columns_of("a;b\n1,234;0.5\n2,345;7")["a"] == [1234, 2345]


@pytest.mark.parametrize(
    ("text", "said", "values"),
    [
        ("x,y\n1,2\n\n3,abc\n5,6", "“abc” in row 4", [2, None, 6]),
        ("y\n1.5\n2,5\n3.5", "“2,5” in row 3", [1.5, None, 3.5]),
        ("y\n1\ninf\n1e999\n4\n5", "“inf” in row 3 and “1e999” in row 4", [1, None, None, 4, 5]),
        ("x,y\n1,234,5\n2,3\n4,6", "Row 2 left out: more cells", [3, 6]),
        ("x,y\n1,2\n3\n4,6", "Row 3: too few cells", [2, None, 6]),
        ("x,y\nAnn,2\nBob,3\nTotal,5", "Row 4 left out: a total", [2, 3]),
        ("a,b\n1,2\n\nx,y\n5,6\n7,9", "Rows 1 and 2: above the column names", [6, 9]),
        ("Mass (kg) y\n1 2\n3 5", "more names than columns", [2, 5]),
        ("y\n$5\n€6", "mixes $ and €", [5, 6]),
        ("y\n5%\n0.06", "mixes percentages and plain numbers", [5, 0.06]),
        ('x,y\n"a,1\n"b,2\nc,3\nd,5', "Row 2: text in quotation marks", [2, 3, 5]),
        ("y\n2024-01-01\n2024-02-30\n2024-01-03", "“2024-02-30” in row 3", [0, None, 2]),
    ],
)
def test_trouble_is_pointed_out_with_its_row(text, said, values):
    reading = reading_of(text)
    assert said in " ".join(reading.report.warnings)
    assert "1 warning" in reading.table.source
    assert list(columns_of(text).values())[-1] == values


@pytest.mark.parametrize("suffix", ["xlsx", "xls", "ods"])
def test_a_workbook_names_rows_as_the_spreadsheet_does(suffix):
    content = workbook(
        suffix, Data=[[None], [None], [None, "x"], [None, 1], [None, "oops"], [None, 3]]
    )
    assert "“oops” in row 5" in reading_of(content).report.warnings[0]


def test_a_row_called_average_can_be_kept():
    text = "rating,n\nPoor,2\nGood,3\nAverage,5"
    assert "2 rows read and 1 left out" in reading_of(text).table.source
    assert columns_of(text, totals="in")["n"] == [2, 3, 5]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "nothing in it"),
        ("x,y\n", "no rows of data"),
        ("x,y\nNA,NA", "empty or marked as missing"),
        ('x,y\n"a,1\nb,2\nc,3', "Row 2 has a quotation mark that is never closed"),
        ("name,height\nAnn,1,5\nBob,1,7", "more cells than the 2 names"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "neither text nor a workbook"),
        (b"<html><table><tr><td>1</td></tr></table>", "web page"),
        (b"PK\x03\x04 cut short", "cannot be opened as a workbook"),
        (b"\xd0\xcf\x11\xe0 cut short", "cannot be opened as a workbook"),
    ],
)
def test_a_refusal_names_its_cause(content, cause):
    reading = reading_of(content)
    assert reading.table is None
    assert cause in reading.refusal
