"""Words with a fixed meaning in a table."""

from components.data.reader.dates import is_date
from components.data.reader.numerals import is_number

# As written, since "Na" and "None" are good names for a category.
MISSING = {"", "NA", "na", "N/A", "n/a", "N/a", "#N/A", "<NA>", "NaN", "nan", "NULL", "null"}
# In lower case. Among numbers, dates or yes/no outcomes these can mean nothing else.
NO_VALUE = {word.lower() for word in MISSING} | {"none", "n.a.", "nat", "-", "–", "—", ".", "?"}
YES_NO = {"no": 0.0, "n": 0.0, "false": 0.0, "yes": 1.0, "y": 1.0, "true": 1.0}


def is_value(text: str) -> bool:
    """Whether a cell is a number, a date or an outcome, and so hardly a column's name."""
    return is_number(text) or is_date(text) or text.lower() in ("yes", "no", "true", "false")
