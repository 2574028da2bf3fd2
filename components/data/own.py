"""Visitors' own tables, by a secret token, so that the live route can draw them.

Only the visitor's session keeps a table alive; nothing is logged or written to disk.
"""

import secrets
from weakref import WeakValueDictionary

from components.data.table import Table

_TABLES: WeakValueDictionary[str, Table] = WeakValueDictionary()


def register(table: Table) -> str:
    token = secrets.token_urlsafe()
    _TABLES[token] = table
    return token


def own_table(token: str) -> Table | None:
    return _TABLES.get(token)
