"""Marks that more than one view draws."""

from collections.abc import Mapping

import numpy as np

from components.controls import Settings
from components.figures import Colour, Panel
from stats_engine.gp import Posterior

_MOST_PINCHES = 60


def draw_fit(panel: Panel, posterior: Posterior, band: str, *, labelled: bool = True) -> None:
    """The mean, with the band for the "function", a new "observation" or "both"."""
    x = panel.x.grid(200)
    if posterior.x.size <= _MOST_PINCHES:  # The band is narrowest exactly at an observation.
        x = np.union1d(x, posterior.x.clip(panel.x.low, panel.x.high))
    function = posterior.function(x)
    # The stretch that a long label covers, which the bands' own labels keep clear of.
    end = x > panel.x.at(0.75)

    def label(y: float, text: str, lift: float, colour: Colour = Colour.SAMPLE) -> None:
        height = within(panel, y + lift * panel.y.span)
        if labelled:
            panel.label(panel.x.high, height, text, colour, "left")

    if band != "function":
        low, high = function.plus_noise(posterior.noise).band()
        panel.band(x, low, high, Colour.SAMPLE, opacity=0.1, outline=0.8)
        label(high[end].max(), "95% band: new observation", 0.05)
    if band != "observation":
        low, high = function.band()
        panel.band(x, low, high, Colour.SAMPLE)
        label(low[end].min(), "95% band: function", -0.05 if band == "function" else 0.05)
    panel.line(x, function.mean, Colour.THEORY, width=2.5)
    label(function.mean[-1], "mean", 0.05, Colour.THEORY)


def draw_handles(panel: Panel, s: Settings, labels: Mapping[str, str], colour: Colour) -> None:
    """The places along x that these sliders set. Each can be dragged by its foot."""
    places, foot = [getattr(s, control) for control in labels], panel.y.at(0.04)
    panel.vline(places, colour, width=1, dash="dot")
    panel.points(places, foot, colour, size=15, symbol="triangle-up")
    for x, (control, text) in zip(places, labels.items(), strict=True):
        panel.grip(control, x, foot)
        panel.label(x, panel.y.high, text, colour, "right")


def within(panel: Panel, y: float) -> float:
    """A height for a label that must not be lost when its mark leaves the panel."""
    return float(np.clip(y, panel.y.low, panel.y.high))
