"""The panel, and what becomes of own data in sessions, links and the live routes."""

import gc
import weakref
from contextlib import suppress
from urllib.parse import parse_qsl

import orjson
import pytest

from components.catalogue import CATALOGUE
from components.controls import Settings
from components.data.choices import table_of
from components.data.own import EXPIRED, STORE
from components.export import python_script
from components.frame.your_data.preview import preview
from components.links import DATA_NOT_IN_LINK, DATA_SPOILT, read_link, share_query
from components.stage.live import Order
from components.stage.picture import encode, picture
from stats_engine import NoAnswer
from tests.data.reading import listing, reading_of
from tests.views import each_view

LINE = "x,y,secret\n1,3,71\n2,5,72\n4,9,79\n5,,70"


def run_open(app):
    app.session_state["sw-data"] = True
    app.run()
    assert not app.exception
    return app


def paste(app, text):
    run_open(app).segmented_control(key="sw-way").set_value("Paste")
    run_open(app).text_area[0].set_value(text)
    next(button for button in app.button if button.label == "Use these data").click()
    return run_open(app)


def in_use(app):
    return listing(table_of(app.visit.settings))


def holding(app):
    return app.session_state["sw-visitor"].holding


def test_the_closed_panel_draws_nothing(open_app):
    app = open_app("regression").run()
    assert not app.get("file_uploader")
    assert len(app.get("bidi_component")) == 1


def test_a_paste_is_used_and_says_what_was_left_out(open_app):
    app = paste(open_app("regression"), LINE)
    assert in_use(app)["y"] == [3, 5, 9, None]
    assert any(text.value.startswith("3 rows used") for text in app.markdown)
    assert app.picture["query"] == "data=own"
    assert app.text_area[0].value == ""


def test_a_refused_paste_stays_in_its_box_and_the_earlier_data_in_use(open_app):
    app = paste(paste(open_app("regression"), LINE), 'a,b\n"1,2\n3,4')
    assert "never closed" in app.error[0].value
    assert app.text_area[0].value == 'a,b\n"1,2\n3,4'
    assert in_use(app)["x"] == [1, 2, 4, 5]


def test_ambiguous_data_wait_for_an_answer_which_can_then_be_changed(open_app):
    app = paste(paste(open_app("bootstrap"), "4 5 9"), "n\n1,234\n987")
    assert in_use(app) == {"Column 1": [4, 5, 9]}
    for mark, first in (".", 1234), (",", 1.234):
        app.radio[0].set_value(mark)
        assert in_use(run_open(app)) == {"n": [first, 987]}
    assert not holding(app).pending


def test_new_data_free_the_old_and_forgetting_frees_all(open_app):
    app = paste(open_app("regression"), LINE)
    first = holding(app).token
    second = holding(paste(app, "4 5 9")).token
    assert STORE.find(first) is None
    app.button(key="sw-forget").click()
    assert run_open(app).visit.settings.own is None
    assert STORE.find(second) is None
    assert not app.visit.notices


def test_expired_data_are_said_to_have_expired(open_app):
    app = paste(open_app("regression"), LINE)
    app.visit.change({"points": "1:0:0"})
    token, texts = holding(app).token, app.visit.settings.given
    STORE.forget(token)
    assert app.run().visit.notices == [EXPIRED]
    assert app.visit.settings.given == {}
    order = Order.read({"page": "regression", "view": "fit", "texts": texts, "own": token})
    assert orjson.loads(order.first())["note"] == EXPIRED
    assert order.settings.given == {}


def test_a_link_that_lacks_its_data_says_so_and_edits_no_other_data():
    link = {"data": "own", "x": "1", "points": "1:0:0"}
    _, settings, notices = read_link(CATALOGUE["regression"].lesson, link)
    assert (settings.given, notices) == ({}, [DATA_NOT_IN_LINK])


def test_only_by_choice_do_the_columns_in_use_go_into_a_link(open_app):
    app = paste(open_app("regression"), LINE)
    app.visit.change({"points": "1:0:0"})
    app.pills(key="sw-part").set_value("Share").run()
    assert "table=" not in app.code[0].value
    assert "points=" not in app.code[0].value
    next(each for each in app.toggle if "my data" in each.label).set_value(True).run()
    link = dict(parse_qsl(app.code[0].value.partition("?")[2]))

    twin = open_app("regression", **link)
    assert in_use(twin) == {"x": [1, 2, 4, 5], "y": [3, 5, 9, None]}
    assert twin.picture["reading"] == app.picture["reading"]
    assert "table=" not in twin.picture["query"]
    cut = open_app("regression", **link | {"table": link["table"][:-5]})
    assert cut.visit.notices == [DATA_SPOILT]
    assert "table=" not in paste(app, "a,b\n1,2\n5,9\n2,4").code[0].value


def own_settings(view, text):
    return view.settings(own=reading_of(text).table).change({"data": "own"})


@each_view
def test_a_link_is_the_same_whatever_the_own_data_are(concept, view):
    one = "x,y,g,ok\n1,3,a,yes\n2,8,b,no\n4,9,a,no\n7,2,b,yes"
    other = "t,u,h,won\n100,-30,p,no\n250,80,q,no\n400,95,q,no\n900,7,p,no\n50,1,p,yes"
    assert len({share_query(view, own_settings(view, text)) for text in (one, other)}) == 1


TRICKY = '<img src=x> **$a$** """ \\'


@each_view
def test_names_stay_text(concept, view):
    cell = '"' + TRICKY.replace('"', '""')
    rows = [f'{x},{y},{cell}{x % 2}"' for x, y in ((1, 3), (2, 8), (5, 9), (8, 2), (9, 4), (4, 4))]
    settings = own_settings(view, "\n".join([f'{cell}x",{cell}y",{cell}g"', *rows]))
    drawn = picture(concept.lesson, view, settings, view.first(settings))
    assert b"<img" not in encode(drawn["figure"]), "Plotly would read it as HTML"
    with suppress(NoAnswer):  # Six rows are too few for some methods. Advice is shown as text.
        assert "<img" not in view.maths(settings)
        compile(python_script(concept.title, view, settings), "script", "exec")


@pytest.mark.parametrize("text", ["<b>x</b>\n1\n5", "x\n<b>a\n<b>c"])
def test_the_preview_escapes_html(text):
    html = preview(reading_of(text).table)
    assert "&lt;b&gt;" in html
    assert "<b>" not in html


def test_a_fault_in_the_reader_is_logged_without_the_data(open_app, monkeypatch, caplog):
    def fail(source, answers):
        raise ValueError(source.content)

    app = paste(open_app("regression"), LINE)
    monkeypatch.setattr("components.frame.your_data.intake.read", fail)
    private = "private words"
    assert "could not be read" in paste(app, private).error[0].value
    assert "The reader raised ValueError" in caplog.text
    assert private not in caplog.text
    assert in_use(app)["x"] == [1, 2, 4, 5]


@pytest.mark.parametrize("page", ["regression", "gp"])
def test_a_sleeping_session_keeps_no_copy_of_the_data(open_app, page):
    app = paste(open_app(page), LINE)
    values = weakref.ref(app.visit.settings.own.columns["1"].values)
    STORE.forget(holding(app).token)
    gc.collect()
    assert values() is None
    fresh = vars(Settings()).keys() | app.visit.settings.controls.keys()
    assert vars(app.visit.settings).keys() == fresh
