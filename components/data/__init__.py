"""Data for the pages: tables, the built-in ones, and the controls that choose from them."""

from components.data.choices import OWN, ColumnChoice, ColumnsChoice, DataChoice, rows_of
from components.data.table import Column, Rows, Table

__all__ = [
    "OWN",
    "Column",
    "ColumnChoice",
    "ColumnsChoice",
    "DataChoice",
    "Rows",
    "Table",
    "rows_of",
]
