"""One colour for one meaning, on every page. Colour is never the only cue."""

from enum import StrEnum


class Colour(StrEnum):
    TRUTH = "#00806b"  # The population, and its parameters.
    SAMPLE = "#0b66b5"  # The data in hand, and what is estimated from them.
    SIMULATED = "#c27800"  # Repetitions, resamples and random draws.
    THEORY = "#2b3240"  # What a formula or a model says.
    EXTREME = "#c2274b"  # Tails, misses and false alarms.
    GUESS = "#8e44c9"  # The learner's own attempt.
    MUTED = "#778191"  # Guides, and whatever is only there for comparison.
    GRID = "#e9ecf1"
    PAPER = "#ffffff"

    def faded(self, opacity: float) -> str:
        return f"{self}{round(255 * opacity):02x}"


# Figures are built in the light colours; in the dark theme the stage swaps them for these.
DARK = {
    Colour.TRUTH.value: "#35c7a8",
    Colour.SAMPLE.value: "#62b0f5",
    Colour.SIMULATED.value: "#f0b03f",
    Colour.THEORY.value: "#e6eaf0",
    Colour.EXTREME.value: "#ff6b8a",
    Colour.GUESS.value: "#c793f5",
    Colour.MUTED.value: "#939eaf",
    Colour.GRID.value: "#262e3a",
    Colour.PAPER.value: "#12161d",
}
