"""The claims in the prose of /bootstrap."""

import numpy as np

from components.figures import Axis, Figure
from components.figures.intervals import draw_intervals


def test_misses_are_counted_and_marked_by_more_than_colour():
    panel, low = Figure().panel(Axis("x", -5, 5)), np.array([-1, 0.5, -3, 0])
    assert draw_intervals(panel, low, low + 2, low + 1, truth=0) == 2
    markers = {t["marker"]["symbol"]: list(t["x"]) for t in panel.traces if "marker" in t}
    assert markers == {"circle": [0, 1], "x": [1.5, -2]}
