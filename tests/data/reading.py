"""Short ways to read some data and look at the result."""

import io
import itertools

import numpy as np
import pandas as pd
import xlwt

from components.data.reader import Source, read


def reading_of(content, **answers):
    return read(Source("own.csv", content), answers)


def listing(table):
    """By label: numbers as floats, labels as text, and None for a missing value."""
    return {
        column.label: [
            None if np.isnan(value) else column.levels[int(value)] if column.levels else value
            for value in column.values.tolist()
        ]
        for column in table.columns.values()
    }


def columns_of(content, **answers):
    reading = reading_of(content, **answers)
    assert reading.table is not None, (reading.refusal, reading.report.questions)
    return listing(reading.table)


def workbook(suffix, **sheets):
    """Each sheet is a list of rows, in which None is an empty cell."""
    file = io.BytesIO()
    if suffix == "xls":
        book = xlwt.Workbook()
        for name, rows in sheets.items():
            sheet = book.add_sheet(name)
            for down, row in enumerate(rows):
                for across, cell in enumerate(row):
                    if cell is not None:
                        sheet.write(down, across, cell)
        book.save(file)
    else:
        with pd.ExcelWriter(file, engine={"xlsx": "openpyxl", "ods": "odf"}[suffix]) as book:
            for name, rows in sheets.items():
                columns = itertools.zip_longest(*rows)
                frame = pd.DataFrame(dict(enumerate(columns)), dtype=object)
                frame.to_excel(book, sheet_name=name, header=False, index=False)
    return file.getvalue()
