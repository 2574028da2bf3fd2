"""axe-core's verdict on a page."""

from axe_playwright_python.sync_playwright import Axe

# Streamlit loads each kind of element when first needed, and our style sheet is one of them.
_AT_REST = """() => !document.querySelector("[data-testid=stSkeleton]")
  && [...document.querySelectorAll("style")].some((sheet) => sheet.textContent.includes("sw-frame"))
  && document.getAnimations().every(
    (each) => each.playState !== "running" || each.effect.getTiming().iterations === Infinity)"""

# Streamlit's own faults, each a rule and the only place where it is excused.
_EXCUSED = {
    # Its phone menu puts a <div> between the list and the items of each section.
    "list": "[data-testid=stSidebarNavItems]",
    "listitem": "[data-testid=stSidebarNavItems] li",
}
_MATCHES = "([target, place]) => document.querySelector(target).matches(place)"


def serious_faults(tab):
    # A fade may start at any moment, as when a slider slips from under the mouse. Half-faded text
    # has too little contrast.
    still = tab.page.add_style_tag(content="* { transition: none !important; }")
    tab.page.wait_for_function(_AT_REST)
    found = Axe().run(tab.page, options={"resultTypes": ["violations"]}).response["violations"]
    still.evaluate("(tag) => tag.remove()")
    return [
        (fault["id"], node["html"][:300], node["failureSummary"])
        for fault in found
        for node in fault["nodes"]
        if node["impact"] in ("serious", "critical") and not _is_excused(tab, fault["id"], node)
    ]


def _is_excused(tab, rule, node):
    return rule in _EXCUSED and tab.page.evaluate(_MATCHES, [node["target"][0], _EXCUSED[rule]])
