"""The same rules of a room, in the other store."""

import pytest

from components.classroom import limits, store
from tests.classroom.test_rooms import *  # noqa: F403


@pytest.fixture(autouse=True)
def in_postgres(postgres, monkeypatch):
    monkeypatch.setenv(store.SETTING, postgres.url)
    limits.RATES.storage.reset()
