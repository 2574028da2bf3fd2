"""A correlation coefficient as text, and on an axis."""

import numpy as np

from components.controls import Settings
from components.figures import Figure
from components.figures.guess import guess_upright
from components.wording import plain

R_TICKS = {value: plain(value) for value in (-1, -0.5, 0, 0.5, 1)}


def r_text(r: float) -> str:
    """Four decimals, or as many as keep a correlation that is not perfect from reading as 1."""
    if abs(r) == 1 or abs(r) < 1e-12:
        return plain(round(r))
    decimals = max(4, 1 - int(np.log10(1 - abs(r))), 3 - int(np.floor(np.log10(abs(r)))))
    return f"{r:.{decimals}f}".replace("-", "−")


def r_short(r: float) -> str:
    """Two decimals, for a label."""
    return r_text(r) if abs(r) >= 0.995 else f"{round(r, 2) + 0:.2f}".replace("-", "−")


def r_tex(r: float) -> str:
    return r_text(r).replace("−", "-")


def mark_r(figure: Figure, _: Settings, guess: float) -> None:
    """A guess on the last panel, whose x axis is a correlation."""
    guess_upright(figure.panels[-1], guess, f"your guess: {plain(guess)}", height=1)
