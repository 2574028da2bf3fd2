"""How long own data are kept, in how much memory, and how they travel in a link."""

import gc
import weakref

import numpy as np
import pytest

from components.data import Column
from components.data.own import Store
from components.data.packed import pack, unpack
from components.data.reader import Unreadable
from tests.data.reading import listing, reading_of
from tests.data.test_choices import Single

MINUTE = 60


class Clock:
    now = 0.0

    def __call__(self):
        return self.now


@pytest.fixture
def clock():
    return Clock()


def big():
    """About a megabyte: 8 bytes a value, and 2 for its text."""
    return reading_of("7\n" * 100_000)


def test_data_outlast_a_quarter_of_an_hour_however_many_visitors_there_are(clock):
    store = Store(clock=clock)
    token = store.keep(reading_of("4 5 9"))
    clock.now = 16 * MINUTE
    other = reading_of("1 7")
    for _ in range(200):
        store.keep(other)
    assert listing(store.find(token).reading.table) == {"Column 1": [4, 5, 9]}


def test_expiry_frees_the_memory_although_a_session_still_holds_settings(clock):
    store, reading = Store(clock=clock), reading_of("4 5 9")
    token, settings = store.keep(reading), Single({"data": "own"}, own=reading.table)
    values = weakref.ref(reading.table.columns["1"].values)
    del reading
    clock.now = 61 * MINUTE
    store.sweep()
    gc.collect()
    assert (values(), store.size, store.find(token)) == (None, 0, None)
    assert settings.change({"data": "own"}).column == ""


def test_a_full_store_refuses_big_data_but_keeps_room_for_small(clock):
    store = Store(budget=2_400_000, clock=clock)
    first, second = store.keep(big()), store.keep(big())
    with pytest.raises(Unreadable, match="no room"):
        store.keep(big())
    assert all(store.find(token).reading.table for token in (first, second))
    assert store.find(store.keep(reading_of("4 5 9")))
    assert store.find(store.keep(big(), replacing=first))
    assert store.find(first) is None
    assert 2_000_000 < store.size <= 2_400_000


def test_the_longest_unused_data_make_room(clock):
    store = Store(budget=2_400_000, clock=clock)
    first, second = store.keep(big()), store.keep(big())
    clock.now = MINUTE
    store.find(first)
    clock.now = 30 * MINUTE
    store.keep(big())
    assert store.find(first)
    assert store.find(second) is None


def test_a_link_keeps_labels_and_gaps():
    table = reading_of('"a, ""b""",Größe\nNone,1.5\n,2\n=x,').table
    assert listing(unpack(pack(table.columns))) == listing(table)


def test_big_data_do_not_go_into_a_link():
    assert pack({"1": Column("x", np.random.default_rng(1).random(1000))}) is None


def test_a_link_that_was_cut_short_is_not_read_as_fewer_data():
    text = pack(reading_of("4 5 9 12").table.columns)
    for length in range(len(text)):
        with pytest.raises(ValueError):  # noqa: PT011
            unpack(text[:length])
