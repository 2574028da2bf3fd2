"""Typing a table of counts, through Streamlit."""


def run_open(app):
    app.session_state["sw-typed"] = True
    app.run()
    assert not app.exception
    return app.visit.settings.table


def test_a_table_is_typed_reshaped_and_undone(open_app):
    app = open_app("chi-square", data="typed")
    start = run_open(app)
    app.number_input(key="sw-counts-cell-1-0").set_value(9)
    assert run_open(app).cells == ((14, 6), (9, 13))
    app.button(key="sw-counts-add-1").click()
    assert run_open(app).cells == ((14, 6, 0), (9, 13, 0))
    app.text_input(key="sw-counts-name-1-2").set_value("Maybe: *a*, b")
    assert run_open(app).columns[2] == "Maybe: *a*, b"
    app.button(key="sw-counts-remove-1-0").click()
    assert run_open(app).cells == ((6, 0), (13, 0))
    assert app.number_input(key="sw-counts-cell-0-0").value == 6
    assert app.button(key="sw-counts-remove-0-0").disabled
    for _ in range(4):
        app.button(key="sw-counts-undo").click()
        table = run_open(app)
    assert table == start
    assert app.button(key="sw-counts-undo").disabled


def test_an_edit_starts_from_the_table_as_the_sliders_left_it(open_app):
    app = open_app("chi-square", data="typed", times=2, corner=30)
    slid = run_open(app)
    assert slid.cells == ((30, 10), (12, 28))
    app.number_input(key="sw-counts-cell-0-1").set_value(11)
    assert run_open(app).cells == ((30, 11), (12, 28))
    assert app.visit.settings.times == 1
    app.button(key="sw-counts-undo").click()
    assert run_open(app) == slid


def test_too_large_a_count_is_refused(open_app):
    app = open_app("chi-square")
    start = run_open(app)
    app.number_input(key="sw-counts-cell-0-0").set_value(10**12)
    assert run_open(app) == start
    assert "not changed" in app.visit.notices[0]
    assert app.number_input(key="sw-counts-cell-0-0").value == start.cells[0][0]


def test_a_claim_gains_a_category_but_keeps_its_two_rows(open_app):
    app = open_app("chi-square", view="fit", data="peas")
    run_open(app)
    assert "sw-counts-add-0" not in [button.key for button in app.button]
    app.button(key="sw-counts-add-1").click()
    run_open(app)
    app.number_input(key="sw-counts-cell-1-4").set_value(2)
    assert run_open(app).cells == ((315, 108, 101, 32, 0), (9, 3, 3, 1, 2))
