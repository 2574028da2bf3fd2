"""A small table as text for a link: JSON, deflated, in URL-safe base 64."""

import base64
import zlib
from collections.abc import Mapping
from typing import Any

import numpy as np
import orjson

from components.controls.drawn import LARGEST_COORDINATE
from components.data.reader.limits import MOST_COLUMNS
from components.data.table import Column, Table
from components.wording import counted

# Servers and proxies commonly refuse an address of more than 8,000 characters.
MOST_CHARACTERS = 4_000
_MOST_VALUES = 10_000
_MOST_JSON_BYTES = 250_000
_LONGEST_LABEL = 200


def pack(columns: Mapping[str, Column]) -> str | None:
    """None if they are too much for a link."""
    if sum(each.values.size + len(each.levels) for each in columns.values()) > _MOST_VALUES:
        return None
    fields = {name: [each.label, each.values, each.levels] for name, each in columns.items()}
    written = orjson.dumps(fields, default=np.ndarray.tolist)
    text = base64.urlsafe_b64encode(zlib.compress(written, 9)).decode().rstrip("=")
    return text if len(text) <= MOST_CHARACTERS and len(written) <= _MOST_JSON_BYTES else None


def unpack(text: str) -> Table:
    """Raises ValueError for anything that `pack` could not have written."""
    if len(text) > MOST_CHARACTERS:
        raise ValueError("too long")
    try:
        inflater = zlib.decompressobj()
        written = inflater.decompress(base64.urlsafe_b64decode(f"{text}==="), _MOST_JSON_BYTES)
        columns = {name: _column(*fields) for name, fields in orjson.loads(written).items()}
    except (zlib.error, TypeError, AttributeError) as error:
        raise ValueError("not a packed table") from error
    sizes = {column.values.size for column in columns.values()}
    # Only at the end of the stream is the checksum tested.
    if not inflater.eof or len(sizes) != 1 or 0 in sizes or len(columns) > MOST_COLUMNS:
        raise ValueError("not a whole table")
    source = f"Put into the link by whoever made it: {counted(sizes.pop(), 'row')}."
    return Table("Data from a link", source, columns)


def _column(label: Any, numbers: Any, levels: Any) -> Column:
    values = np.array(numbers, dtype=float)
    given = values[~np.isnan(values)]
    is_sound = values.ndim == 1 and np.all(np.abs(given) <= LARGEST_COORDINATE)
    if not is_sound or (levels and not np.isin(given, np.arange(len(levels))).all()):
        raise ValueError("not a column")
    return Column(str(label)[:_LONGEST_LABEL], values, tuple(map(str, levels)))
