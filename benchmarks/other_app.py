"""Times another Streamlit app beside the baseline and /clt.

python -m benchmarks.other_app http://127.0.0.1:8600/page "The slider's label"
"""

import argparse
from dataclasses import replace

from playwright.sync_api import Locator

from benchmarks.browser import RERUN_REST_MS, time_baseline
from benchmarks.harness import serve
from benchmarks.stopwatch import stopwatch
from benchmarks.tab import Tab


class _ByLabel(Tab):
    def control(self, name: str) -> Locator:
        return self.page.locator(".stSlider", has_text=name).first


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("address")
    parser.add_argument("slider")
    options = parser.parse_args()
    with stopwatch() as watch:
        rows = {"Baseline": time_baseline(watch)}
        other = replace(watch, tab=_ByLabel(watch.tab.page, ""))
        other.tab.page.goto(options.address)
        other.tab.page.wait_for_selector(".js-plotly-plot, .vega-embed, .stImage", timeout=60_000)
        other.tab.settle(2000)
        rate = other.start().slider_rate(options.slider)
        rows[options.address] = other.key_press_ms(options.slider, rest_ms=RERUN_REST_MS), rate
        with serve() as server:
            watch.tab.root = server.url
            rate = watch.open("clt").slider_rate("n")
            rows["Samplewise `/clt`"] = watch.key_press_ms("n"), rate
    print("| App | Key press to picture | Pictures a second |\n| --- | --- | --- |")
    for name, (delay, rate) in rows.items():
        print(f"| {name} | {delay:.0f} ms | {rate:.0f} |")


if __name__ == "__main__":
    main()
