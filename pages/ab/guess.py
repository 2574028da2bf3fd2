"""A guessed false-alarm rate, drawn over the lower panel of views 3 and 4."""

from components.controls import Settings
from components.figures import Figure
from components.figures.guess import guess_level
from components.wording import plain


def mark_rate(figure: Figure, s: Settings, guess: float) -> None:
    guess_level(figure.panels[1], guess / 100, f"your guess: {plain(guess)}%")
