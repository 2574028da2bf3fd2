"""Declared controls: what a view can be asked, and how each answer is written in a link."""

from components.controls.basic import Choice, IntSlider, LogSlider, Slider, Switch, Typed
from components.controls.chance import Draws, Seed
from components.controls.counts import CountTable, Tally
from components.controls.drawn import Edits, Points, Sketch
from components.controls.settings import Control, Gesture, Settings

__all__ = [
    "Choice",
    "Control",
    "CountTable",
    "Draws",
    "Edits",
    "Gesture",
    "IntSlider",
    "LogSlider",
    "Points",
    "Seed",
    "Settings",
    "Sketch",
    "Slider",
    "Switch",
    "Tally",
    "Typed",
]
