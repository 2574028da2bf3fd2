"""Where class rooms are kept: SQLite in the user's data folder, or the database in one setting."""

import logging
import os
import threading
from functools import cache
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from platformdirs import user_data_path

SETTING = "SAMPLEWISE_DATABASE"
SCHEMA_VERSION = 1
_WAIT_SECONDS = 10

_SCHEMA = sa.MetaData()
_VERSION = sa.Table("schema_version", _SCHEMA, sa.Column("version", sa.Integer, primary_key=True))


def _in_room() -> sa.Column[str]:
    return sa.Column("code", sa.ForeignKey("rooms.code", ondelete="CASCADE"), primary_key=True)


def _required(name: str, kind: Any, default: object = None) -> sa.Column[Any]:
    return sa.Column(name, kind, nullable=False, default=default)


ROOMS = sa.Table(
    "rooms",
    _SCHEMA,
    sa.Column("code", sa.Text, primary_key=True),
    # What members listen to. Unlike the code, it is never shown.
    sa.Column("channel", sa.Text, nullable=False, unique=True),
    _required("teacher", sa.Text),
    _required("locked", sa.Boolean, False),
    _required("members", sa.Integer, 0),
    # The link that everyone was last sent to, and how many times they have been sent.
    _required("place", sa.Text, ""),
    _required("sendings", sa.Integer, 0),
    _required("rounds", sa.Integer, 0),
    _required("stage", sa.Text, "none"),
    # Changes that everyone must hear of, and changes that only the teacher must.
    _required("steps", sa.Integer, 0),
    _required("arrivals", sa.Integer, 0),
    _required("used_at", sa.Double),
)
MEMBERS = sa.Table(
    "members",
    _SCHEMA,
    _in_room(),
    sa.Column("device", sa.Text, primary_key=True),
    _required("seed", sa.BigInteger),
)
ROUNDS = sa.Table(
    "rounds",
    _SCHEMA,
    _in_room(),
    sa.Column("number", sa.Integer, primary_key=True),
    _required("kind", sa.Text),
    _required("link", sa.Text),
    _required("question", sa.Text),
    _required("seed", sa.BigInteger),
    _required("asking", sa.Integer),
)
ANSWERS = sa.Table(
    "answers",
    _SCHEMA,
    _in_room(),
    sa.Column("round", sa.Integer, primary_key=True),
    sa.Column("device", sa.Text, primary_key=True),
    # One digit for each choice made so far. The result is null until the last.
    _required("moves", sa.Text),
    sa.Column("result", sa.JSON(none_as_null=True)),
)

_OPENING = threading.Lock()


class StoreFault(Exception):
    """The store cannot be used, for a reason that whoever runs the server has to mend."""


FAULTS = (sa.exc.SQLAlchemyError, StoreFault, OSError, ImportError)


def log_trouble(error: Exception) -> None:
    """The first line names the cause. Later ones may quote a row."""
    cause = str(error).partition("\n")[0]
    logging.getLogger(__name__).error("The class store cannot be used: %s", cause)


def address() -> sa.URL:
    default = user_data_path("samplewise", appauthor=False) / "classes.sqlite"
    setting = os.environ.get(SETTING)
    return sa.make_url(setting) if setting else sa.URL.create("sqlite", database=str(default))


def exists() -> bool:
    """A server on which no class was ever started has no file, and is not given one."""
    url = address()
    return url.get_backend_name() != "sqlite" or Path(url.database or "").is_file()


def engine() -> sa.Engine:
    with _OPENING:
        return _opened(address())


@cache
def _opened(url: sa.URL) -> sa.Engine:
    shared: dict[str, Any] = {"hide_parameters": True, "pool_timeout": _WAIT_SECONDS}
    if url.get_backend_name() == "sqlite":
        Path(url.database or "").parent.mkdir(parents=True, exist_ok=True)
        # SQLite has one writer at a time, and waiting in the pool is fairer than its own retries.
        made = sa.create_engine(url, pool_size=1, max_overflow=0, **shared)
        sa.event.listen(made, "connect", _set_up_sqlite)
    else:
        patience = {"connect_timeout": 3, "tcp_user_timeout": 1000 * _WAIT_SECONDS}
        made = sa.create_engine(url, pool_pre_ping=True, connect_args=patience, **shared)
    with made.begin() as db:
        _SCHEMA.create_all(db)
        found = db.scalar(sa.select(_VERSION.c.version))
        if found is None:
            db.execute(_VERSION.insert().values(version=SCHEMA_VERSION))
        elif found != SCHEMA_VERSION:
            raise StoreFault(f"its schema is version {found}; this release has {SCHEMA_VERSION}")
    return made


def _set_up_sqlite(connection: Any, record: object) -> None:
    # An answer is on disk before it is acknowledged, and a deleted room is overwritten.
    for pragma in "foreign_keys = ON", "synchronous = FULL", "secure_delete = ON":
        connection.execute(f"PRAGMA {pragma}")
    connection.execute("PRAGMA journal_mode = WAL")
