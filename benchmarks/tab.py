"""Working a page in a browser, as a person would."""

from dataclasses import dataclass

from playwright.sync_api import Locator, Page

Pixel = tuple[float, float]

LAPTOP = {"viewport": {"width": 1366, "height": 768}}
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}

# Every mark's shape and place, in any Plotly chart. It changes only when the picture does.
MARKS = """() => [...document.querySelectorAll(".js-plotly-plot .cartesianlayer :is(path, image)")]
  .map((mark) => ["d", "transform", "href"].map((name) => mark.getAttribute(name))).join()"""
_PIXEL = """([suffix, x, y]) => {
  const plot = document.querySelector(".js-plotly-plot");
  const { left, top } = plot.getBoundingClientRect();
  const [across, down] = ["x", "y"].map((name) => plot._fullLayout[`${name}axis${suffix}`]);
  return [left + across._offset + across.d2p(x), top + down._offset + down.d2p(y)];
}"""


@dataclass
class Tab:
    page: Page
    root: str

    def open(self, link: str) -> "Tab":
        self.page.goto(f"{self.root}/{link}")
        self.page.wait_for_selector(".js-plotly-plot .main-svg", timeout=60_000)
        self.settle()
        return self

    @property
    def link(self) -> str:
        return self.page.url.removeprefix(f"{self.root}/")

    def settle(self, quiet_ms: int = 400) -> None:
        """Wait until no script is running and no animation or long work is under way."""
        for pause in quiet_ms, 0:
            self.page.wait_for_function(
                """() => document.querySelector("[data-test-script-state=notRunning]")
                  && !document.querySelector(".sw-chart:not([aria-busy=false])")""",
                timeout=120_000,
            )
            self.page.wait_for_timeout(pause)

    def control(self, name: str) -> Locator:
        return self.page.locator(f".st-key-{name}")

    def slider(self, name: str) -> Locator:
        return self.control(name).locator("input[type=range]")

    def thumb(self, name: str) -> Pixel:
        thumb = self.control(name).locator("[style*='translate(-50%, -50%)']")
        thumb.scroll_into_view_if_needed()
        return self._along(thumb, 0.5)

    def track(self, name: str, share: float) -> Pixel:
        return self._along(self.control(name), share)[0], self.thumb(name)[1]

    def at(self, x: float, y: float, suffix: str = "") -> Pixel:
        """Where a point of the chart is on the screen."""
        across, down = self.page.evaluate(_PIXEL, [suffix, float(x), float(y)])
        return across, down

    def marks(self) -> str:
        return self.page.evaluate(MARKS)

    def words(self) -> str:
        """The key numbers and the reading."""
        return " ".join(self.page.locator(".sw-keys, .sw-reading").all_inner_texts())

    @staticmethod
    def _along(element: Locator, share: float) -> Pixel:
        box = element.bounding_box()
        assert box is not None
        return box["x"] + share * box["width"], box["y"] + box["height"] / 2
