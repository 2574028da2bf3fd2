"""A guessed false-alarm rate, drawn over the lower panel of views 3 and 4."""

from components.controls import Settings
from components.figures import Colour, Figure
from components.wording import plain


def mark_rate(figure: Figure, s: Settings, guess: float) -> None:
    panel = figure.panels[1]
    panel.hline(guess / 100, Colour.GUESS, width=3)
    panel.label(panel.x.low, guess / 100, f"your guess: {plain(guess)}%", Colour.GUESS)
