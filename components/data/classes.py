"""Which column of a table a classifier predicts."""

from collections.abc import Mapping

from components.controls import Settings
from components.data.choices import ColumnChoice
from components.data.table import Column

_CLASS_NAMES = {"class", "label", "species", "target", "outcome", "y"}


class ClassChoice(ColumnChoice):
    """It opens on a column that is named as the class, or else on the last column of labels."""

    def _likeliest(self, free: Mapping[str, Column], settings: Settings) -> str:
        labels = [name for name, column in free.items() if column.is_label]
        named = [name for name in labels if free[name].label.lower() in _CLASS_NAMES]
        return (named or labels)[-1] if labels else super()._likeliest(free, settings)
