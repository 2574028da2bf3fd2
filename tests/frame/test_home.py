def search_for(open_app, text):
    return open_app().text_input(key="sw-search").set_value(text).run()


def test_a_term_leads_to_its_view(open_app):
    link = search_for(open_app, "poisson").page_link[0]
    assert (link.value, link.proto.page) == ("**Poisson**", "distributions")
    assert link.proto.query_string == "view=shapes&family=poisson"


def test_a_misspelt_term_shows_the_nearest(open_app):
    app = search_for(open_app, "Bonferoni")
    assert "The nearest term is **Bonferroni**." in [text.value for text in app.markdown]
    assert app.page_link[0].proto.query_string == "view=many"


def test_with_no_match_it_says_what_to_try_and_the_query_stays_text(open_app):
    app = search_for(open_app, "[zz](zz)")
    (advice,) = (text.value for text in app.markdown if "No page lists" in text.value)
    assert "broader term" in advice
    assert "[zz]" not in advice
