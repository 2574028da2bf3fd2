"""What only Streamlit's own reading of an address can get wrong."""

from tests.views import each_page


def test_the_last_of_a_repeated_parameter_counts(open_app):
    app = open_app("clt", n=["3", "junk", "12"], view=["nope", "shape"])
    assert (app.visit.view.slug, app.visit.settings.n, list(app.warning)) == ("shape", 12, [])


@each_page
def test_a_long_and_garbled_link_gives_one_short_notice(open_app, concept):
    junk = {f"{'[x](y)' * 50}{number}": "$" * 100 for number in range(200)}
    app = open_app(concept.path, view="\0", present="2", data="own", table="A" * 9000, **junk)
    assert app.picture["texts"] == {}
    (notice,) = app.warning
    assert notice.value.count("\n") < 5
    assert "[x]" not in notice.value
