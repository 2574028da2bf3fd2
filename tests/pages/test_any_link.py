"""Whatever a link says, a view opens: with no fault, no NaN and no long wait."""

import base64
import signal
import zlib
from contextlib import contextmanager, suppress
from urllib.parse import parse_qsl

import numpy as np
import orjson
import pytest
from hypothesis import given, note, settings
from hypothesis import strategies as st

from components.catalogue import CATALOGUE
from components.data.packed import unpack
from components.links import address_query, read_link, share_query
from stats_engine import NoAnswer
from tests.random_links import allowed_texts, packed_table, wander
from tests.soundness import assert_sound
from tests.views import each_view

_MOST_SECONDS_A_STEP = 5
_RNGS = st.integers(0, 2**32).map(np.random.default_rng)
_JUNK = st.one_of(
    st.sampled_from(["", " ", "-0", "1e400", "1e-320", "nan", "-inf", "٣", "²", "1_0", "0x10"]),
    st.sampled_from(["own", "none", "new:nan:1", "0:gone", "1:2", ",,:", "%", "\0", "<b>$x$"]),
    st.sampled_from(["9" * 5000, "1," * 5000, "new:1:1," * 5000, "a,b" + ":c,1,2" * 5000]),
    st.text(max_size=12),
    st.integers().map(str),
    st.floats().map(str),
)
# `pytest --hypothesis-profile thorough` tries a hundred times as many.
_briefly = settings(max_examples=settings().max_examples // 4)


@contextmanager
def bounded_work():
    """Counts processor time, so that a busy machine cannot fail it."""
    signal.signal(signal.SIGPROF, lambda *_: pytest.fail("too much work in one step"))
    signal.setitimer(signal.ITIMER_PROF, _MOST_SECONDS_A_STEP)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)


def open_link(concept, parameters, own=None):
    note(f"/{concept.path} {parameters}")
    with bounded_work():
        view, opened, notices = read_link(concept.lesson, parameters, own)
        scenes = view.scenes(opened)
        first = next(scenes)
        assert_sound(concept, view, opened, first)
        with suppress(NoAnswer):
            compile(view.script(opened), "script", "exec")
    if first.progress < 1:
        with bounded_work():
            second = next(scenes)
        assert second.progress > first.progress
        assert_sound(concept, view, opened, second)
    return opened, notices


@each_view
@_briefly
@given(rng=_RNGS)
def test_any_allowed_link_opens(concept, view, rng):
    _, notices = open_link(concept, {"view": view.slug, **allowed_texts(rng, view)})
    assert notices == []


@each_view
@_briefly
@given(rng=_RNGS)
def test_the_address_restores_whatever_was_done(concept, view, rng):
    reached = wander(rng, view)
    address = address_query(concept.lesson, view, reached, present=False)
    _, restored, notices = read_link(concept.lesson, dict(parse_qsl(address)))
    assert (share_query(view, restored), notices) == (share_query(view, reached), [])


@each_view
@_briefly
@given(rng=_RNGS, data=st.data())
def test_a_garbled_link_opens_and_says_what_it_left_out(concept, view, rng, data):
    names = st.sampled_from([*view.settings.controls, "present", "unknown", "?" * 5000])
    junk = data.draw(st.dictionaries(names, _JUNK, min_size=1, max_size=4))
    parameters = {**allowed_texts(rng, view), **junk, "view": view.slug}
    opened, notices = open_link(concept, parameters)
    taken = {"view", *opened.given, *(["present"] if junk.get("present") in ("0", "1") else [])}
    assert bool(notices) == bool(parameters.keys() - taken)
    assert len("".join(notices)) < 2000


@each_view
@_briefly
@given(rng=_RNGS)
def test_any_table_in_a_link_gives_a_result_or_advice(concept, view, rng):
    note(table := packed_table(rng))
    own = unpack(table)
    open_link(concept, {"view": view.slug, **allowed_texts(rng, view, own)}, own)


_NAME = st.text("a ,:", max_size=2)
_JSON = st.recursive(
    st.booleans() | st.integers(-1, 3) | st.floats(-1e300, 1e300) | _NAME, st.lists
)
_VALUES = st.lists(st.sampled_from([0, 1, None]), min_size=4, max_size=4)
_COLUMN = st.tuples(_JSON, _VALUES | _JSON, st.lists(_NAME, max_size=3) | _JSON)


@settings(max_examples=5 * settings().max_examples)
@given(_JSON | st.dictionaries(_NAME, _COLUMN | _JSON, max_size=3))
def test_a_forged_table_is_refused_or_usable(content):
    try:
        own = unpack(base64.urlsafe_b64encode(zlib.compress(orjson.dumps(content))).decode())
    except ValueError:
        return
    for path in "describe", "t-test", "chi-square", "regression", "logistic":
        open_link(CATALOGUE[path], {"data": "own"}, own)
