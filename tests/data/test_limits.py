"""Data up to the limits are read, and data past them are refused quickly."""

import io
import time
import zipfile

import openpyxl
import pytest

from tests.data.reading import reading_of, workbook


def test_the_largest_tables_are_read():
    assert len(reading_of("x,y\n" + "1.5,2\n" * 200_000).table) == 200_000
    assert len(reading_of((",".join(["1.5"] * 200) + "\n") * 3).table.columns) == 200


TOO_MUCH = {
    "a byte": (lambda: b"1" * (20 * 2**20 + 1), "too large"),
    "a row": (lambda: "x\n" + "1\n" * 200_001, "more than 200,000 rows"),
    "millions of rows": (lambda: b"x\n" + b"1\n" * 10_000_000, "more than 200,000 rows"),
    "a list": (lambda: "1, " * 5_000_000, "more than 200,000 rows"),
    "a column": (lambda: (";".join("7" * 201) + "\n") * 3, "more than 200 columns"),
    "empty cells": (lambda: "a;" * 199 + "b\n" + "1;2\n" * 150_000, "10 million cells"),
}


@pytest.mark.parametrize("excess", TOO_MUCH)
def test_too_much_is_refused_quickly(excess):
    make, cause = TOO_MUCH[excess]
    content, start = make(), time.process_time()
    refusal = reading_of(content).refusal
    assert time.process_time() - start < 5
    assert cause in refusal
    assert "20 MB, 200,000 rows and 200 columns" in refusal


def test_a_small_workbook_that_unpacks_to_a_huge_one_is_refused():
    file = io.BytesIO(workbook("xlsx", Data=[["x"], [1]]))
    with (
        zipfile.ZipFile(file, "a", zipfile.ZIP_DEFLATED) as book,
        book.open("xl/big.xml", "w") as part,
    ):
        for _ in range(301):
            part.write(b" " * 2**20)
    assert len(file.getvalue()) < 2**20
    assert "unpacks to far more" in reading_of(file.getvalue()).refusal


@pytest.mark.parametrize("far_cell", ["XFD1048576", "A300000", "ZZ2"])
def test_one_far_cell_does_not_bring_the_server_down(far_cell):
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.active["A1"] = book.active[far_cell] = 1
    book.save(file)
    assert "The limits are" in reading_of(file.getvalue()).refusal


def test_a_sheet_that_is_too_large_leaves_the_others_on_offer():
    content = workbook("xlsx", Wide=[[1] * 201] * 2, Narrow=[["x"], [4], [6]])
    assert "sheet" in reading_of(content).report.questions
    assert len(reading_of(content, sheet="1").table) == 2
