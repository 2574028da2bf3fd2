"""Which columns a view opens on, and what becomes of missing values."""

import pytest

from components.controls import Settings
from components.data import ColumnChoice, DataChoice, rows_of
from stats_engine import NoAnswer
from tests.data.reading import reading_of
from tests.views import own_table


class Single(Settings):
    data = DataChoice({"heights": {}})
    column = ColumnChoice("Column")


class Paired(Settings):
    data = Single.data
    x = ColumnChoice("x")
    y = ColumnChoice("y", besides=("x",))


class Grouped(Settings):
    data = Single.data
    group = ColumnChoice("Group", "group")
    amount = ColumnChoice("Amount", besides=("group",))


class Converted(Settings):
    data = Single.data
    group = ColumnChoice("Group", "group")
    outcome = ColumnChoice("Outcome", "outcome", besides=("group",))


def rows(kind, text):
    settings = kind({"data": "own"}, own=reading_of(text).table)
    return rows_of(settings, *list(kind.controls)[1:])


@pytest.mark.parametrize(
    ("kind", "text", "labels"),
    [
        (Paired, "a,b\n4,9\n2,7\n6,1", ["a", "b"]),
        (Paired, "week,sales\n1,9\n2,7\n3,1", ["week", "sales"]),
        (Paired, "dose,rank\n9,1\n7,2\n1,3", ["dose", "rank"]),
        (Paired, ",a,b\n0,4,9\n1,2,7\n2,6,1", ["a", "b"]),
        (Paired, "StudentID,name,a,b\n907,Ann,4,9\n112,Bob,2,7\n530,Cy,6,1", ["a", "b"]),
        (Paired, "a,b,on\n4,9,2024-01-01\n2,7,2024-01-05", ["on (days since 1 Jan 2024)", "a"]),
        (Paired, "Y,dose\n4,9\n2,7\n6,1", ["dose", "Y"]),
        (Paired, "a,b,target\n4,9,1\n2,7,5\n6,1,2", ["a", "target"]),
        (Grouped, "block,kind,a\nI,u,4\nI,v,2\nII,u,7\nII,v,5", ["kind", "a"]),
        (Single, "week,sales\n1,9\n2,7\n3,1", ["sales"]),
        (Single, "on,a\n2024-01-01,4\n2024-01-05,2", ["a"]),
        (Single, "sex,a\n0,4\n1,2\n1,7\n0,5", ["a"]),
        (Grouped, "name,a,arm\nAnn,4,x\nBob,2,z\nCy,7,x", ["arm", "a"]),
        (Grouped, "a,arm\n4,1\n2,2\n7,1\n5,2", ["arm", "a"]),
        (Grouped, "Old,New\n4,9\n2,7\n6,", ["Group", "Value"]),
        (Converted, "bought,arm\nyes,A\nno,B\nno,A", ["arm", "bought"]),
        (Converted, "arm,bought\n0,1\n1,0\n0,0\n1,1", ["arm", "bought"]),
        (Converted, "Old,New\nyes,no\nno,no\nno,yes", ["Group", "Value"]),
    ],
)
def test_preselection(kind, text, labels):
    assert [column.label for column in rows(kind, text).columns] == labels


def test_pairs_stay_paired_when_one_value_is_missing():
    chosen = rows(Paired, "x,y,other\n1,10,\n5,,1\n,30,1\n4,40,NA")
    assert [values.tolist() for values in chosen.values] == [[1, 4], [10, 40]]
    assert chosen.note == "2 rows used; 2 left out for a missing value."


@pytest.mark.parametrize(("size", "word"), [(1e-200, "small"), (1e90, "large")])
def test_values_that_cannot_be_squared_twice_get_advice(size, word):
    settings = Single({"data": "own"}, own=own_table(x=[size, 2 * size, 4 * size]))
    with pytest.raises(NoAnswer, match=f"too {word}"):
        rows_of(settings, "column")


def test_values_whose_labels_would_be_alike_are_not_groups():
    assert own_table(x=[1e9, 1e9 + 1e-6] * 3).columns["1"].groups == {}
