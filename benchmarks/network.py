"""A first visit, and a drag over a slow link: `python -m benchmarks.network`."""

import statistics
import time

from playwright.sync_api import Browser, CDPSession, Page

from benchmarks.browser import main_sliders, serve_baseline
from benchmarks.harness import chromium, serve
from benchmarks.stopwatch import stopwatch
from components.catalogue import CATALOGUE, CORE

ROUND_TRIP_MS = 100
# Milliseconds for a round trip, and bytes a second.
LINKS = {"Loopback": (0, -1), "20 Mbit/s, 20 ms": (20, 2_500_000)}
_VISITS = 3


def throttled(page: Page, latency: int, speed: int) -> CDPSession:
    session = page.context.new_cdp_session(page)
    session.send("Network.enable")
    speeds = {"downloadThroughput": speed, "uploadThroughput": speed}
    session.send(
        "Network.emulateNetworkConditions", {"offline": False, "latency": latency, **speeds}
    )
    return session


def first_visit(browser: Browser, address: str, link: tuple[int, int]) -> tuple[float, float]:
    """Seconds to the first chart with nothing cached, and the megabytes fetched."""
    page, sizes = browser.new_page(), []
    session = throttled(page, *link)
    session.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
    start = time.perf_counter()
    page.goto(address, wait_until="commit")
    page.wait_for_function("document.querySelector('.js-plotly-plot .main-svg')", timeout=60_000)
    seconds = time.perf_counter() - start
    page.wait_for_timeout(500)
    page.close()
    return seconds, sum(sizes) / 1e6


def main() -> None:
    with serve() as server:
        print(f"| First visit | Bytes | {' | '.join(LINKS)} |\n| --- | --- | --- | --- |")
        with serve_baseline() as baseline, chromium() as browser:
            for name, address in ("Baseline", baseline.url), ("`/clt`", f"{server.url}/clt"):
                megabytes = first_visit(browser, address, LINKS["Loopback"])[1]  # Warms the server.
                times = (
                    statistics.median(
                        first_visit(browser, address, link)[0] for _ in range(_VISITS)
                    )
                    for link in LINKS.values()
                )
                print(
                    f"| {name} | {megabytes:.1f} MB | {' | '.join(f'{t:.1f} s' for t in times)} |"
                )

        print(f"\n| With a {ROUND_TRIP_MS} ms round trip | Pictures a second |\n| --- | --- |")
        with stopwatch(server.url) as watch:
            throttled(watch.tab.page, ROUND_TRIP_MS, -1)
            for path, concept in CATALOGUE.items():
                if concept.section == CORE:
                    rate = watch.open(path).slider_rate(main_sliders(concept.lesson.views[0])[0])
                    print(f"| `/{path}` | {rate:.0f} |", flush=True)


if __name__ == "__main__":
    main()
