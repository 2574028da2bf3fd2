"""Data as people save and type them give the same numbers as a clean file."""

import datetime

import pytest

from tests.data.reading import columns_of, listing, reading_of, workbook

CLEAN = {"x": [1.5, 2.25, 4000], "y": [20, -31, 45]}
FORMS = {
    "clean": "x,y\n1.5,20\n2.25,-31\n4000,45\n",
    "semicolons and decimal commas": "x;y\n1,5;20\n2,25;-31\n4.000;45",
    "tabs": "x\ty\n1.5\t20\n2.25\t−31\n4,000\t+45",
    "spaces": "   x    y\n 1.5   20\n2.25  -31\n4000   45",
    "quoted decimal commas": 'x,y\n"1,5",20\n"2,25",-31\n"4 000",45',
    "old Mac lines": "x,y\r1.5,20\r2.25,-31\r4000,45\r",
    "title": "Survey, spring 2024\nMade by us\n\nx,y\n1.5,20\n2.25,-31\n4000,45",
    "facts above": "Place:,Oslo\nYear:,2024\n\nx,y\n1.5,20\n2.25,-31\n4000,45",
    "empty rows and columns": ",,,\n,x,,y\n,1.5,,20\n,,,\n\n,2.25,,-31\n,4000,,45,\n",
    "padding": ' x , y\n 1.5 ,\xa020\n "2.25" , -31\n4e3 , 45 ',
    "Excel's hint": "sep=;\nx;y\n1.5;20\n2.25;-31\n4000;45",
    "total and source": "x,y\n1.5,20\n2.25,-31\n4000,45\nTotal,34\n\nSource: our survey",
    "comments": "# made today\nx,y\n1.5,20\n# a pause\n2.25,-31\n4000,45",
    "two files joined": "x,y\n1.5,20\nx,y\n2.25,-31\n4000,45",
    "Markdown": "```\n| x | y |\n|---|---:|\n| 1.5 | 20 |\n| 2.25 | -31 |\n| 4000 | 45 |\n```",
    "accounts": "x;y\n1.5;20\n2.25;(31)\n4'000;45",
    "full-width digits": "x,y\n１．５,20\n2.25,-31\n4000,45",
    "Python": "x = [1.5, 2.25, 4000]\ny = np.array([20, -31,\n  45])",
    "R": "x <- c(1.5, 2.25, 4000)\ny <- c(20, -31, 45)",
    "named lines": "x: 1.5 2.25 4000\ny: 20, -31, 45",
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_clean_numbers(form):
    assert columns_of(FORMS[form]) == CLEAN


@pytest.mark.parametrize(
    "pasted",
    [
        "4.5, 2, 30",
        "4.5,2,30",
        "4.5 2 30",
        "4.5\n2\n30\n",
        "4.5\t2\t30",
        "4,5; 2; 30",
        "4,5 2 30",
        "4,5\n2\n30",
        "[4.5, 2, 30]",
        "(4.5 2\n30)",
        "c(4.5,2,30)",
        "4.5, 2,\n30",
        "Height\n4.5, 2, 30",
        "Height\n4,5\n2,0\n30,0",
    ],
)
def test_a_list_is_one_column(pasted):
    assert list(columns_of(pasted).values()) == [[4.5, 2, 30]]


@pytest.mark.parametrize(
    "pasted", ["1,20\n3.5,4\n6,7", "[[1,20],[3.5,4],[6,7]]", "(1,20) (3.5,4) (6,7)"]
)
def test_without_names_the_first_row_is_data(pasted):
    assert columns_of(pasted) == {"Column 1": [1, 3.5, 6], "Column 2": [20, 4, 7]}


@pytest.mark.parametrize(
    ("encoding", "name"),
    [
        *((each, "Größe in €") for each in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252")),
        ("cp1252", "Price (£)"),
        ("cp1252", "Temperature °C"),
    ],
)
def test_encodings(encoding, name):
    assert columns_of(f"{name};n\r\n1,5;2\r\n".encode(encoding)) == {name: [1.5], "n": [2]}


@pytest.mark.parametrize(
    ("page", "name"), [("cp1250", "Výška těla"), ("cp1251", "Температура"), ("cp932", "身長の平均")]
)
def test_other_code_pages_give_the_same_numbers_and_by_choice_the_right_letters(page, name):
    content = f"{name};n\r\n1,5;2\r\n".encode(page)
    assert list(columns_of(content).values()) == [[1.5], [2]]
    assert columns_of(content, alphabet=page) == {name: [1.5], "n": [2]}


def test_signs_and_units_go_into_the_label():
    text = "a;b;c;d;e\n£1,234.50;12%;3,50 €;5 kg;12,34,567\n-£3;5.5 %;1.200,00 €;7kg;1,000.5"
    assert columns_of(text.encode("cp1252")) == {
        "a (£)": [1234.5, -3],
        "b (%)": [12, 5.5],
        "c (€)": [3.5, 1200],
        "d (kg)": [5, 7],
        "e": [1234567, 1000.5],
    }


def test_a_row_of_units_joins_the_names():
    assert columns_of("t,mass\n(s),kg\n1,5\n3,6") == {"t (s)": [1, 3], "mass (kg)": [5, 6]}


@pytest.mark.parametrize("text", ['"","a"\n"1",5\n"2",9\n"3",6', '"a"\n"1" 5\n"2" 9\n"3" 6'])
def test_the_row_names_of_r_are_an_identifier(text):
    numbers, values = reading_of(text).table.columns.values()
    assert (numbers.identifier, values.identifier) == (True, False)
    assert (values.label, values.values.tolist()) == ("a", [5, 9, 6])


@pytest.mark.parametrize("sign", ";|\t")
def test_another_separator_may_stand_inside_a_column_of_text(sign):
    found = columns_of(f"x,tags\n1,a{sign}b\n5,c{sign}d")
    assert found == {"x": [1, 5], "tags": [f"a{sign}b", f"c{sign}d"]}


def test_spaces_may_mark_thousands_in_a_list():
    assert columns_of("1 000, 2 500, 30") == {"Column 1": [1000, 2500, 30]}


def test_a_day_without_a_year_is_not_taken_for_a_year():
    assert columns_of("day\nJan 15\nJan 16") == {"day": ["Jan 15", "Jan 16"]}


def test_columns_with_one_name_stay_apart():
    assert columns_of("a,a,a (2)\n1,2,3\n5,7,9") == {"a": [1, 5], "a (3)": [2, 7], "a (2)": [3, 9]}


def test_none_is_a_category_but_not_a_number():
    assert columns_of("dose,n\nNone,NA\nLow,None\nN/A,3\n,n/a\nNa,\nLow,4") == {
        "dose": ["None", "Low", None, None, "Na", "Low"],
        "n": [None, None, 3, None, None, 4],
    }


@pytest.mark.parametrize("cells", ["yes NO Yes", "TRUE false True", "1 0 1", "Y n y", "T F T"])
def test_outcomes_in_any_letter_case(cells):
    (column,) = reading_of("\n".join(["passed", *cells.split()])).table.columns.values()
    assert column.is_yes_no
    assert column.values.tolist() == [1, 0, 1]


def test_a_column_of_only_yes_is_all_ones():
    assert reading_of("passed\nyes\nYES").table.columns["1"].values.tolist() == [1, 1]


@pytest.mark.parametrize(
    "dates",
    [
        ("2024-02-28", "2024-03-01", "2024-03-01 12:00"),
        ("28/02/2024", "01/03/2024", "1/3/24 12:00:00"),
        ("2/28/2024", "3/1/2024", "3/1/2024 12:00 PM"),
        ("28.02.2024", "01.03.2024", "01.03.2024 12:00"),
        ("28 Feb 2024", "March 1, 2024", "01-Mar-24 12:00"),
        ("2024-02-28T00:00:00Z", "2024-02-29T19:00-05:00", "2024-03-01T17:30:00+05:30"),
    ],
)
def test_dates_become_days_across_a_leap_day(dates):
    assert columns_of("\n".join(["When", *dates])) == {"When (days since 28 Feb 2024)": [0, 2, 2.5]}


@pytest.mark.parametrize("suffix", ["xlsx", "xls", "ods"])
def test_a_workbook_opens_on_its_data_and_offers_its_sheets(suffix):
    content = workbook(
        suffix,
        Cover=[["Our survey"], ["Spring"]],
        First=[["Title"], [], [None, "x", "ok"], [None, 1.234, True], [None, 2.345, False]],
        Second=[["z"], [7], [9]],
    )
    assert columns_of(content) == {"x": [1.234, 2.345], "ok": ["Yes", "No"]}
    sheets = reading_of(content).report.questions["sheet"].options
    assert sheets == {"0": "Cover", "1": "First", "2": "Second"}
    assert columns_of(content, sheet="2") == {"z": [7, 9]}


@pytest.mark.parametrize("suffix", ["xlsx", "ods"])
def test_the_dates_of_a_workbook_need_no_question(suffix):
    rows = [["day"], [datetime.date(2026, 4, 3)], [datetime.datetime(2026, 4, 5, 6)]]
    assert columns_of(workbook(suffix, Data=rows)) == {"day (days since 3 Apr 2026)": [0, 2.25]}


def test_a_column_for_each_group_is_the_same_as_values_with_labels():
    wide = reading_of("Old\tNew\n4.5\t6\n5\t7.5\n\t8").table.stacked
    long = reading_of("Value,Group\n4.5,Old\n5,Old\n6,New\n7.5,New\n8,New").table
    assert listing(wide) == listing(long)
    assert long.stacked is None


def test_a_coded_group_column_is_not_stacked_unless_the_person_says_so():
    text = "arm,amount\n1,4.5\n2,5\n1,7\n2,9"
    assert reading_of(text).table.stacked is None
    assert len(reading_of(text, groups="columns").table.stacked) == 8


@pytest.mark.parametrize("corner", ["sex", ""])
def test_yes_and_no_above_counts_are_names(corner):
    columns = columns_of(f"{corner},Yes,No\nMen,20,30\nWomen,35,15")
    assert (columns["Yes"], columns["No"]) == ([20, 35], [30, 15])
