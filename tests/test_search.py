from urllib.parse import parse_qsl

import pytest

from components.catalogue import CATALOGUE
from components.controls.settings import follow
from components.figures.thumbnail import thumbnail
from components.links import read_link
from components.search import nearest, search, words
from components.terms import TERMS
from tests.views import each_view


def places(text):
    return [f"{entry.concept.path}/{entry.view.slug}" for entry in search(text)]


def lesson_text(concept, view, settings):
    scene = view.first(settings)
    texts = [concept.title, view.title, follow(view.hint, settings), view.maths(settings)]
    texts += [scene.reading, scene.note, *(key.label for key in scene.keys), *view.examples]
    texts += [view.prediction.prompt, *(f"{step.action} {step.notice}" for step in view.steps)]
    texts += [text for each in scene.figure.panels for text in (each.title, each.x.title)]
    texts += [row[0] for row in scene.grid.rows] if scene.grid else []
    for control in settings.shown().values():
        texts += [follow(getattr(control, "label", ""), settings), control.help or ""]
        texts += follow(getattr(control, "options", {}), settings).values()
    return " ".join(texts)


@pytest.mark.parametrize("link", TERMS)
def test_each_term_is_taught_where_it_points(link):
    path, _, query = link.partition("?")
    view, settings, notices = read_link(CATALOGUE[path].lesson, dict(parse_qsl(query)))
    assert notices == []
    assert "<path" in thumbnail(view.first(settings).figure)
    taught = " " + " ".join(words(lesson_text(CATALOGUE[path], view, settings)))
    terms = [names.split(" = ")[0] for names in TERMS[link].split(", ")]
    assert [term for term in terms if " " + " ".join(words(term)) not in taught] == []


@each_view
def test_every_view_can_be_found(concept, view):
    for name in TERMS[f"{concept.path}?view={view.slug}"].replace(" = ", ", ").split(", "):
        assert f"{concept.path}/{view.slug}" in places(name)


@pytest.mark.parametrize(
    ("text", "place"),
    [
        ("Welch", "t-test/groups"),
        ("welch’s T-test", "t-test/groups"),
        ("AUC", "roc/area"),
        ("  STANDARD  errors ", "clt/sampling"),
        ("standard err", "clt/sampling"),
        ("what is a p value?", "coin/test"),
        ("ttest", "t-test/groups"),
        ("qq plot", "normality/qq"),
        ("chi squared test", "chi-square/table"),
        ("χ² test", "chi-square/table"),
        ("cramers v", "chi-square/table"),
        ("regularization", "regularization/tame"),
        ("randomized block", "anova/blocks"),
        ("r2", "regression/fit"),
        ("crossvalidation", "cross-validation/overfit"),
        ("normal distribution", "distributions/shapes"),
        ("bootstrap confidence interval", "bootstrap/coverage"),
    ],
)
def test_the_best_place_comes_first(text, place):
    assert places(text)[0] == place


@pytest.mark.parametrize("text", ["", " ", "?!", "(", "survival analysis"])
def test_what_is_not_taught_is_not_found(text):
    assert (search(text), nearest(text)) == ([], "")


@pytest.mark.parametrize(
    ("text", "term"),
    [("bonferoni", "Bonferroni"), ("poison", "Poisson"), ("why use the lasso here", "lasso")],
)
def test_a_near_miss_suggests_its_term(text, term):
    assert (search(text), nearest(text)) == ([], term)
