"""Three ways to work a page: a mouse, a finger, and the keyboard alone."""

import re

from playwright.sync_api import expect

from benchmarks.tab import MARKS

_SHARE = "({ value, min, max }) => (value - min) / (max - min)"
# The key that takes the focus towards an element. A group of options is one stop for Tab.
_NEXT_KEY = """(goal) => {
  const here = document.activeElement;
  if (goal.contains(here)) return null;
  const isAhead = here.compareDocumentPosition(goal) & Node.DOCUMENT_POSITION_FOLLOWING;
  const group = goal.closest("[role=radiogroup], [role=toolbar], [role=menu]");
  if (!group?.contains(here)) return isAhead ? "Tab" : "Shift+Tab";
  if (goal.matches("button")) return isAhead ? "ArrowRight" : "ArrowLeft";
  return isAhead ? "ArrowDown" : "ArrowUp";
}"""
# A text field shows its focus with a caret; anything else needs an outline, on it or around it.
_SHOWS_FOCUS = """() => {
  const here = document.activeElement;
  if (here.matches("textarea, [type=text], [type=number], [role=combobox]")) return true;
  for (let part = here; part; part = part.parentElement) {
    if (getComputedStyle(part).outlineStyle !== "none") return true;
  }
}"""
_MOST_KEYS = 80


class Mouse:
    def __init__(self, tab):
        self.tab, self.page = tab, tab.page

    def use(self, target):
        target.click()

    def drag(self, start, end):
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=4)
        self.page.mouse.up()

    def press(self, name, role="button"):
        self.use(self.page.get_by_role(role, name=name).first)

    def write(self, field, text):
        field.fill(text)

    def choose(self, box, option):
        self.use(box)
        if box.is_editable():  # On a phone, only a long list can be searched.
            self.write(box, option)
        self.press(option, "option")

    def slide(self, name, share):
        """To about this share of the way along."""
        self.tab.control(name).evaluate("(slider) => slider.scrollIntoView({ block: 'end' })")
        self.drag(self.tab.thumb(name), self.tab.track(name, share))

    def move_point(self, row, start, end):
        self.page.get_by_test_id("stMain").evaluate("(main) => main.scrollTo(0, 0)")
        self.drag(self.tab.at(*start), self.tab.at(*end))

    def type_point(self, row, place):
        self.press("Type points")
        panel, before = self.page.get_by_test_id("stPopoverBody"), self.tab.marks()
        box = panel.get_by_role("combobox")
        self.choose(box, f"Row {row}:")
        fields = panel.locator(f"[class*=st-key-sw-point-][class*='-{row}-'] input")
        expect(fields).to_have_count(2)
        former = box.input_value()
        for field, value in zip(fields.all(), place, strict=True):
            self.write(field, str(value))
        self.press("Move here")
        self.page.wait_for_function(f"(old) => ({MARKS})() !== old", arg=before)
        expect(box).not_to_have_value(former)
        self.press("Done")
        expect(panel).to_be_hidden()
        self.tab.settle()


class Finger(Mouse):
    def use(self, target):
        target.tap()

    def drag(self, start, end):
        screen = self.page.context.new_cdp_session(self.page)
        for step in range(5):
            x, y = (a + (b - a) * step / 4 for a, b in zip(start, end, strict=True))
            kind = "touchMove" if step else "touchStart"
            screen.send(
                "Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]}
            )
        screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


class Keyboard(Mouse):
    """Nothing is ever clicked, or given the focus by a script."""

    def reach(self, target):
        expect(target).to_be_enabled()
        if target.get_attribute("role") == "menuitem":  # A menu takes the focus just after opening.
            expect(self.page.locator("[role=menu]:focus-within")).to_be_visible()
        for _ in range(_MOST_KEYS):
            if not (key := target.evaluate(_NEXT_KEY)):
                assert self.page.evaluate(_SHOWS_FOCUS), f"The focus is unseen on {target}"
                return
            self.page.keyboard.press(key)
        raise AssertionError(f"The keyboard does not reach {target}")

    def use(self, target):
        self.reach(target)
        is_input = target.evaluate("() => document.activeElement.matches('input')")
        self.page.keyboard.press("Space" if is_input else "Enter")

    def write(self, field, text):
        self.reach(field)
        self.page.keyboard.press("ControlOrMeta+A")
        self.page.keyboard.insert_text(text)

    def choose(self, box, option):
        self.write(box, option)
        for _ in range(_MOST_KEYS):
            self.page.keyboard.press("ArrowDown")
            expect(box).to_have_attribute("aria-activedescendant", re.compile("."))
            marked = self.page.locator(f"[id='{box.get_attribute('aria-activedescendant')}']")
            if option in marked.inner_text():
                self.page.keyboard.press("Enter")
                return
        raise AssertionError(f"The keyboard does not reach {option}")

    def slide(self, name, share):
        slider = self.tab.slider(name)
        self.reach(slider)
        way = 1 if share > slider.evaluate(_SHARE) else -1
        while way * (share - slider.evaluate(_SHARE)) > 0.05:
            self.page.keyboard.press("PageUp" if way > 0 else "PageDown")

    def move_point(self, row, start, end):
        self.type_point(row, end)
