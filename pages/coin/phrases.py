"""Phrases that several of this page's views use."""

from components.wording import chance, tex
from stats_engine.binomial import Tails
from stats_engine.proportion_intervals import Method

METHODS: dict[Method, str] = {"exact": "Exact", "wilson": "Wilson", "wald": "Wald"}


def heads_in(tails: Tails, tosses: int) -> str:
    """Such as "≤ 2 or ≥ 5 heads", or nothing if both tails are empty."""
    lower = tails.lower >= 0 and (f"≤ {tails.lower:,}" if tails.lower else "0")
    upper = tails.upper <= tosses and f"{'≥ ' if tails.upper < tosses else ''}{tails.upper:,}"
    counts = " or ".join(part for part in (lower, upper) if part)
    return counts and f"{counts} {'head' if counts.lstrip('≤≥ ') == '1' else 'heads'}"


def probability(value: float) -> str:
    """For an event that is never quite certain."""
    return "> 0.9999" if value > 0.9999 else chance(value)


def tex_equals(p: float) -> str:
    """The end of a formula for a probability that may be too small for a float."""
    return "< 10^{-300}" if p < 1e-300 else "= 1" if p == 1 else f"= {tex(p)}"
