from urllib.parse import parse_qsl

import pytest

from components.catalogue import CATALOGUE
from components.links import address_query, read_link, share_query
from tests.views import corners, each_view, own_table

CLT = CATALOGUE["clt"].lesson


def values(settings):
    return {name: getattr(settings, name) for name in settings.shown()}


@each_view
def test_both_forms_of_a_link_restore_every_corner(concept, view):
    for _, _, settings in corners(view):
        address = address_query(concept.lesson, view, settings, present=False)
        for query in address, share_query(view, settings):
            opened, restored, notices = read_link(concept.lesson, dict(parse_qsl(query)))
            assert (opened, values(restored), notices) == (view, values(settings), []), query


def test_share_writes_out_the_defaults_too():
    view = CLT.views[0]
    shared = dict(parse_qsl(share_query(view, view.settings())))
    assert {"view": "sampling", "n": "5", "seed": "1", "draws": "200"}.items() <= shared.items()


def test_an_unknown_view_falls_back_to_the_first():
    view, _, (notice,) = read_link(CLT, {"view": "nope"})
    assert view is CLT.views[0]
    assert "view = nope" in notice


def test_a_link_that_lacks_its_data_says_so():
    view = CLT.views[0]
    settings = view.settings({"data": "own", "column": "2"}, own=own_table(a=[1, 2], secret=[3, 4]))
    query = address_query(CLT, view, settings, present=False)
    assert query == "data=own"
    _, restored, (notice,) = read_link(CLT, dict(parse_qsl(query)))
    assert "own data" in notice
    assert values(restored) == values(view.settings())


def test_own_data_that_are_set_aside_keep_nothing_out_of_the_link():
    view = CLT.views[0]
    settings = view.settings({"data": "own"}, own=own_table(a=[1, 2])).change({"population": "die"})
    assert address_query(CLT, view, settings, present=False) == "population=die"


@pytest.mark.parametrize(
    ("path", "slug", "moves"),
    [
        ("t-test", "one", {"data": "summary", "sd": 25, "method": "z"}),
        ("regression", "diagnose", {"flaw": "skew", "data": "penguins"}),
    ],
)
def test_a_default_does_not_follow_a_setting_that_has_left_the_link(path, slug, moves):
    lesson = CATALOGUE[path].lesson
    view = lesson.view(slug)
    settings = view.settings(moves)
    address = address_query(lesson, view, settings, present=False)
    assert values(read_link(lesson, dict(parse_qsl(address)))[1]) == values(settings)
