"""Groups that were given as one column each."""

from collections.abc import Mapping

import numpy as np

from components.data.reader.limits import MOST_ROWS
from components.data.reader.report import Report
from components.data.table import MOST_LEVELS, Column


def stack_groups(columns: Mapping[str, Column], report: Report) -> dict[str, Column] | None:
    """A value column and a label column, if each column is a group."""
    candidates = [each for each in columns.values() if not each.identifier and not each.time]
    numeric = [each for each in columns.values() if not each.levels and not each.time]
    choices = (
        [each for each in candidates if not each.levels],
        [each for each in candidates if each.is_yes_no],
        numeric if len(numeric) == len(columns) == 2 else [],
    )
    groups = next((each for each in choices if 2 <= len(each) <= MOST_LEVELS), [])
    sizes = [int(np.count_nonzero(~np.isnan(each.values))) for each in groups]
    if not groups or sum(sizes) > MOST_ROWS:
        return None

    # Two columns of yes and no are groups; two of 0 and 1 may be a label and an outcome.
    is_labelled = any(each.is_label and not (each.levels and each in groups) for each in candidates)
    all_alike = all(each.is_yes_no for each in groups) and len(set(sizes)) > 1
    options = {"labels": "One column says which group", "columns": "Each column is a group"}
    default = "labels" if is_labelled and not (all_alike and groups == candidates) else "columns"
    if report.ask("groups", "How are the groups laid out?", options, default) == "labels":
        return None
    values = np.concatenate([each.values[~np.isnan(each.values)] for each in groups])
    labels = np.repeat(np.arange(len(groups), dtype=float), sizes)
    return {
        "value": Column("Value", values, groups[0].levels),
        "group": Column("Group", labels, tuple(each.label for each in groups)),
    }
