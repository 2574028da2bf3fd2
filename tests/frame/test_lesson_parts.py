from components.catalogue import CATALOGUE, ROUTES, SECTIONS
from components.teaching import pose

CLT = CATALOGUE["clt"].lesson


def open_part(open_app, part, **parameters):
    return open_app("clt", **parameters).pills(key="sw-part").set_value(part).run()


def labels(app):
    return [label["text"] for panel in app.picture["panels"] for label in panel["labels"]]


def test_the_home_page_asks_every_question_and_offers_both_routes(open_app):
    app = open_app()
    links = [link.value for link in app.page_link]
    assert all(f"**{concept.question}**" in links for concept in CATALOGUE.values())
    assert [heading.value for heading in app.subheader] == [*ROUTES, *SECTIONS[1:]]


def test_a_page_links_to_its_neighbours(open_app):
    assert [link.value for link in open_app("clt").page_link] == [
        "← Before: Testing a coin",
        "Next: The bootstrap →",
    ]


def test_a_guess_stays_on_the_chart_only_at_the_settings_it_was_about(open_app):
    app = open_part(open_app, "Predict", n=100)
    app.slider(key="sw-guess-clt-spread").set_value(0.11)
    app.button(key="sw-reveal").click().run()
    assert app.visit.settings.n == 20
    assert "your guess: ± 0.11" in labels(app)
    assert any("The answer is **0.2236**" in text.value for text in app.markdown)
    app.button(key="draws-add-10").click().run()
    assert "your guess: ± 0.11" in labels(app)
    app.select_slider(key="n").set_value(30).run()
    assert "your guess: ± 0.11" not in labels(app)


def test_answers_are_marked_explained_and_kept(open_app):
    app = open_part(open_app, "Check yourself")
    prompts = []
    for verdict in "wrong", "right":
        attempt = app.session_state["sw-attempt-clt"]
        question, options = pose(CLT.questions[0], attempt.seed)
        chosen = question.right if verdict == "right" else question.wrong[0]
        app.radio[0].set_value(options.index(chosen)).run()
        app.button(key="sw-check").click().run()
        assert chosen.why in (app.success if verdict == "right" else app.warning)[0].value
        prompts.append((question.prompt, chosen.text, verdict))
        app.button(key="sw-check").click().run()
        assert app.session_state["sw-attempt-clt"].seed != attempt.seed
    answers = app.session_state["sw-visitor"].answers
    assert [(given.prompt, given.answer, given.verdict) for given in answers] == prompts


def test_an_example_sets_everything_at_once(open_app):
    app = open_app("clt", seed=9, zoom=1)
    app.menu_button(key="sw-examples").click("The mean of ten dice").run()
    assert app.picture["query"] == "n=10&population=die&draws=1000"


def test_projector_mode_hides_the_lesson_and_stays_in_the_address(open_app):
    app = open_app("clt", present=1)
    assert not app.pills
    assert app.picture["query"] == "present=1"
    app.toggle(key="present").set_value(False).run()
    app.pills(key="sw-part").set_value("Share").run()
    assert "present" not in app.picture["query"] + app.code[0].value


def test_heights_can_be_typed_and_bad_ones_lose_nothing(open_app):
    app = open_app("clt", population="drawn")
    for typed in " ".join(["50"] * 20), "1, 2, three":
        app.session_state["sw-typed"] = True
        app.run().text_input[0].set_value(typed).run()
        assert app.visit.settings.heights == (50,) * 20
    assert "20 whole numbers" in app.warning[0].value
    app.button(key="sw-undo").click().run()
    assert app.visit.settings.heights == CLT.views[0].settings().heights
