"""Reading an uploaded CSV file into a table."""

import io

import numpy as np
import pandas as pd

from components.data.table import Column, Table


class Unreadable(ValueError):
    """The message names the cause, in words fit for a learner."""


def read_table(name: str, content: bytes) -> Table:
    try:
        frame = pd.read_csv(io.BytesIO(content), keep_default_na=False, na_values=["", "NA", "N/A"])
    except ValueError as error:
        raise Unreadable("This file is not a comma-separated table in UTF-8.") from error
    if frame.empty:
        raise Unreadable("This file has no rows of data.")
    columns = {}
    for position, (label, series) in enumerate(frame.items(), start=1):
        if pd.api.types.is_numeric_dtype(series):
            values = series.to_numpy(dtype=float)
            column = Column(str(label), np.where(np.isfinite(values), values, np.nan))
        else:
            codes, levels = pd.factorize(series, sort=True)
            column = Column(str(label), np.where(codes < 0, np.nan, codes), tuple(levels))
        columns[str(position)] = column
    return Table(name, "Your own data.", columns)
