"""The palette against WCAG 2.2 AA, by its own formula. axe cannot judge text on a chart."""

import re
import tomllib

import numpy as np
import pytest

from benchmarks.harness import ROOT
from components.figures.palette import DARK, Colour

THEMES = tomllib.loads((ROOT / ".streamlit/config.toml").read_text("utf-8"))["theme"]
STAGE = (ROOT / "components/frame/look/stage.css").read_text("utf-8")
INKS = [colour for colour in Colour if colour not in (Colour.GRID, Colour.PAPER)]
TEXT, GRAPHICS = 4.5, 3

each_theme = pytest.mark.parametrize("theme", ["light", "dark"])


def rgb(colour):
    return np.array(list(bytes.fromhex(colour[1:]))) / 255


def ink(colour, theme):
    return rgb(DARK[colour] if theme == "dark" else colour)


def contrast(*colours):
    linear = (np.where(c <= 0.04045, c / 12.92, ((c + 0.055) / 1.055) ** 2.4) for c in colours)
    darker, lighter = sorted(channels @ [0.2126, 0.7152, 0.0722] for channels in linear)
    return (lighter + 0.05) / (darker + 0.05)


def test_the_formula_gives_the_known_ratios():
    assert contrast(rgb("#000000"), rgb("#ffffff")) == pytest.approx(21)
    assert contrast(rgb("#777777"), rgb("#ffffff")) < TEXT < contrast(rgb("#767676"), np.ones(3))


@each_theme
@pytest.mark.parametrize("colour", INKS, ids=lambda colour: colour.name)
def test_a_mark_and_its_label_stand_out(theme, colour):
    mark, paper = ink(colour, theme), rgb(THEMES[theme]["backgroundColor"])
    assert (ink(Colour.PAPER, theme) == paper).all()
    assert contrast(mark, paper) >= GRAPHICS
    share = int(re.search(r"var\(--mark\) (\d+)%, var\(--st-text-color\)", STAGE)[1]) / 100
    label = share * mark + (1 - share) * rgb(THEMES[theme]["textColor"])
    assert contrast(label, paper) >= TEXT


@each_theme
@pytest.mark.parametrize("text", ["textColor", "primaryColor"])
@pytest.mark.parametrize("ground", ["backgroundColor", "secondaryBackgroundColor"])
def test_text_stands_out(theme, text, ground):
    assert contrast(rgb(THEMES[theme][text]), rgb(THEMES[theme][ground])) >= TEXT
