"""Numbers as people write them: 1,234.5 or 1.234,5, with a currency or a percent sign."""

import re
from dataclasses import dataclass
from typing import Literal

import numpy as np
import pandas as pd

from components.controls.drawn import LARGEST_COORDINATE
from stats_engine.results import Array

Mark = Literal[".", ","]
MARKS: tuple[Mark, Mark] = ".", ","

_SIGN = r"(?:US|[ACR]|NZ|HK)?\$|[€£¥₹₩₽₺₪₫₱฿%]|USD|EUR|GBP|CHF|INR|JPY|Rs\.?|kr\.?|zł|Kč"
SUFFIX = f"{_SIGN}|kg|mg|cm|mm|km|ms|ml|lbs?|°[CF]| [gms]"
_EXPONENT = "(?:[eE][+-]?[0-9]+)?"
_PLAIN = rf"-?[0-9]+(?:\.[0-9]+)?{_EXPONENT}"
_TIDYING = (
    ("[\xa0\u2009\u202f]", " "),
    ("[−–]", "-"),
    ("’", "'"),
    (r"^'|^\+", ""),  # A spreadsheet's mark for a number kept as text, or a plus sign.
    (rf"^([-(]?) ?(?:{_SIGN}) *", r"\1"),
    (rf" *(?:{SUFFIX})(\)?)$", r"\1"),
    (r"^\((.*)\)$", r"-\1"),  # An accountant's two ways of writing a minus.
    (r"^(.*[.,][0-9]+)-$", r"-\1"),
)


def _grammar(mark: Mark, thousands: str) -> str:
    whole = f"[0-9]+|[1-9][0-9]{{0,2}}(?:{thousands})"
    return f"-?(?:(?:{whole})(?:[{mark}][0-9]*)?|[{mark}][0-9]+){_EXPONENT}"


_GRAMMAR: dict[Mark, str] = {
    # The pairs of digits are the Indian way: 12,34,567.
    ".": _grammar(".", "(?:[, '][0-9]{3})+|(?:,[0-9]{2})+,[0-9]{3}"),
    ",": _grammar(",", "(?:[. '][0-9]{3})+"),
}
_LONGEST = 60


def is_number(text: str) -> bool:
    if len(text) > _LONGEST:
        return False
    for pattern, replacement in _TIDYING:
        text = re.sub(pattern, replacement, text)
    return any(re.fullmatch(grammar, text) for grammar in _GRAMMAR.values())


@dataclass(frozen=True)
class Numerals:
    """A column's cells, and which of them are numbers under each decimal mark."""

    tidy: pd.Series
    valid: dict[Mark, pd.Series]

    @classmethod
    def of(cls, cells: pd.Series) -> "Numerals":
        if not (cells.str.fullmatch(_PLAIN) | (cells == "")).all():
            for pattern, replacement in _TIDYING:
                cells = cells.str.replace(pattern, replacement, regex=True)
        return cls(cells, {mark: cells.str.fullmatch(rule) for mark, rule in _GRAMMAR.items()})

    @property
    def count(self) -> int:
        return int((self.valid["."] | self.valid[","]).sum())

    @property
    def mark(self) -> Mark | None:
        """The decimal mark, if some cells make sense with only one."""
        point, comma = self.valid["."], self.valid[","]
        for_point, for_comma = (point & ~comma).sum(), (comma & ~point).sum()
        if not for_point and not for_comma:
            return None
        return "." if for_point >= for_comma else ","

    @property
    def two_faced(self) -> pd.Series:
        """Cells such as 1,234, whose value hangs on the decimal mark."""
        either = self.tidy[self.valid["."] & self.valid[","]]
        return either[either.str.contains("[.,]")]

    def values(self, mark: Mark) -> Array:
        digits = self.tidy.where(self.valid[mark])
        for sign in " ", "'", "," if mark == "." else ".":
            digits = digits.str.replace(sign, "", regex=False)
        parsed = digits.str.replace(",", ".", regex=False).astype("float64[pyarrow]")
        values = parsed.to_numpy(dtype=float, na_value=np.nan)
        return np.where(np.abs(values) <= LARGEST_COORDINATE, values, np.nan)
