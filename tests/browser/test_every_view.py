"""Every view in a browser. Loading a page is most of the cost, so each is loaded once."""

from urllib.parse import parse_qsl, urlsplit

from benchmarks.browser import main_sliders
from benchmarks.tab import LAPTOP, MARKS, PHONE
from components.links import read_link
from tests.browser.axe import serious_faults
from tests.browser.lecture import PROJECTOR
from tests.views import each_view

_CUT_OFF = """(selectors) => {
  const overflows = (e) => e.scrollWidth > e.clientWidth + 1 || box(e).right > innerWidth + 1;
  const box = (e) => e.getBoundingClientRect();
  const texts = [...document.querySelectorAll(".sw-text span, [data-testid=stMain]")];
  const isHidden = (selector) => {
    const { top, bottom, height } = box(document.querySelector(selector));
    return !height || top < 0 || bottom > innerHeight + 2;
  };
  return [...texts.filter(overflows).map((e) => e.textContent), ...selectors.filter(isHidden)];
}"""


def cut_off(tab, screen, *selectors):
    tab.page.set_viewport_size(screen["viewport"])
    tab.settle(300)
    return tab.page.evaluate(_CUT_OFF, selectors)


def check_held_slider(tab, concept, view):
    name, mouse = main_sliders(view)[0], tab.page.mouse
    marks, address = tab.marks(), tab.page.url
    is_on_the_right = tab.thumb(name)[0] > tab.track(name, 0.9)[0]
    mouse.move(*tab.thumb(name))
    mouse.down()
    for share in (0.28, 0.72) if is_on_the_right else (0.97, 0.28):
        mouse.move(*tab.track(name, share))
        tab.page.wait_for_function(f"(old) => ({MARKS})() !== old", arg=marks)
        tab.page.wait_for_timeout(100)
        marks = tab.marks()
    assert tab.page.url == address
    mouse.up()
    tab.page.wait_for_url(f"**{name}=*")
    tab.settle()
    _, settings, _ = read_link(concept.lesson, dict(parse_qsl(urlsplit(tab.page.url).query)))
    final = view.final(settings)
    assert tab.page.locator(".sw-reading").text_content() == final.reading
    described = tab.page.locator(".sw-chart").get_attribute("aria-label")
    assert all(text in described for text in (final.reading, *(key.text for key in final.keys)))
    assert view.first(settings).progress < 1 or tab.marks() == marks


@each_view
def test_it_fits_each_screen_passes_axe_and_follows_a_held_slider(visit, concept, view):
    tab = visit(f"{concept.path}?view={view.slug}")
    slider = f".st-key-{main_sliders(view)[0]}"
    hidden = {"phone": cut_off(tab, PHONE, ".st-key-sw-hint", ".sw-chart", slider)}
    always = "h1", ".st-key-view", ".st-key-sw-controls", ".sw-chart", ".sw-keys"
    hidden["laptop"] = cut_off(tab, LAPTOP, *always, ".sw-words")
    assert not serious_faults(tab)
    tab.control("present").locator("label").click()
    tab.page.wait_for_url("**present=1*")
    hidden["projector"] = cut_off(tab, PROJECTOR, *always)
    check_held_slider(tab, concept, view)
    assert not any(hidden.values()), hidden
