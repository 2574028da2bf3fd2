"""Sliders, typed numbers, choices and switches."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Literal, TypeVar

from components.controls.settings import Control, Gesture, OutOfRange, Rule, Settings, follow

N = TypeVar("N", int, float)

_ROUND_MANTISSAS = (1, 1.1, 1.2, 1.3, 1.5, 1.7, 2, 2.2, 2.5, 3, 3.5, 4, 4.5, 5, 6, 7, 8, 9)


def parse_number(text: str, low: float, high: float, *, whole: bool = False) -> float:
    rule = f"a {'whole ' if whole else ''}number from {low:,.12g} to {high:,.12g}"
    try:
        value = float(text)
    except ValueError:
        raise ValueError(rule) from None
    if not math.isfinite(value) or (whole and not value.is_integer()):
        raise ValueError(rule)
    if not low <= value <= high:
        raise OutOfRange(rule, min(max(value, low), high))
    return value


@dataclass(eq=False)
class Ranged(Control[N]):
    """A number between two bounds. A link may give one that lies between the steps."""

    label: Rule[str]
    low: Rule[N]
    high: Rule[N]
    _: KW_ONLY
    default: Rule[N]
    step: Rule[float] = 1
    # Shown after the value, such as "%".
    unit: str = ""
    # Which coordinate of a dragged handle sets it.
    along: Literal["x", "y"] = "x"

    def bounds(self, settings: Settings) -> tuple[N, N]:
        return follow(self.low, settings), follow(self.high, settings)

    def initial(self, settings: Settings) -> N:
        low, high = self.bounds(settings)
        return min(max(follow(self.default, settings), low), high)

    def format(self, value: N) -> str:
        return f"{value:.15g}"

    def stops(self, settings: Settings) -> Sequence[N] | None:
        """The positions of an unevenly spaced slider."""
        return None

    def after(self, gesture: Gesture, settings: Settings) -> N:
        low, high = self.bounds(settings)
        step = follow(self.step, settings)
        wanted = gesture.path[-1]["xy".index(self.along)]
        snapped = min(max(low + step * round((wanted - low) / step), low), high)
        tidy = round(snapped, 3 - math.floor(math.log10(step)))
        return self.parse(f"{min(max(tidy, low), high):.15g}", settings)


@dataclass(eq=False)
class Slider(Ranged[float]):
    def initial(self, settings: Settings) -> float:
        return float(super().initial(settings))

    def parse(self, text: str, settings: Settings) -> float:
        return parse_number(text, *self.bounds(settings))


@dataclass(eq=False)
class LogSlider(Slider):
    """A slider on which equal moves multiply by about equal factors. It stops at round numbers."""

    def stops(self, settings: Settings) -> Sequence[float]:
        return _round_stops(*self.bounds(settings), getattr(settings, self.name))


@dataclass(eq=False)
class IntSlider(Ranged[int]):
    _: KW_ONLY
    # Gives small values as much room as large ones. A link may still name any whole number.
    log: bool = False

    def parse(self, text: str, settings: Settings) -> int:
        return int(parse_number(text, *self.bounds(settings), whole=True))

    def stops(self, settings: Settings) -> Sequence[int] | None:
        if not self.log:
            return None
        low, high = self.bounds(settings)
        rounds = _round_stops(max(low, 20), max(high, 20), getattr(settings, self.name))
        return sorted(n for n in {*range(low, 20), *map(int, rounds)} if low <= n <= high)


@dataclass(eq=False)
class Typed(Control[N]):
    """A number that is typed, not slid: a count if `low` is an int, else any number."""

    label: str
    low: N
    high: Rule[N]
    _: KW_ONLY
    default: Rule[N]

    def initial(self, settings: Settings) -> N:
        default, high = follow(self.default, settings), follow(self.high, settings)
        return type(self.low)(min(max(default, self.low), high))

    def parse(self, text: str, settings: Settings) -> N:
        low, high = self.low, follow(self.high, settings)
        return type(low)(parse_number(text, low, high, whole=isinstance(low, int)))

    def format(self, value: N) -> str:
        return f"{value:.15g}"


@dataclass(eq=False)
class Choice(Control[str]):
    """One of several options, given as {name in the link: label}. The first is the default."""

    label: str
    options: Rule[Mapping[str, str]]
    _: KW_ONLY
    default: Rule[str] = ""
    # Side by side, for two or three short labels; otherwise a drop-down list.
    buttons: bool = False

    def initial(self, settings: Settings) -> str:
        options, default = follow(self.options, settings), follow(self.default, settings)
        return default if default in options else next(iter(options), "")

    def parse(self, text: str, settings: Settings) -> str:
        options = follow(self.options, settings)
        if text not in options:
            raise ValueError(f"one of {', '.join(options)}" if options else "left out here")
        return text


@dataclass(eq=False)
class Switch(Control[bool]):
    label: str
    _: KW_ONLY
    default: Rule[bool] = False
    # A button that turns it on for good, until something resets it.
    button: bool = False

    def initial(self, settings: Settings) -> bool:
        return follow(self.default, settings)

    def parse(self, text: str, settings: Settings) -> bool:
        if text not in ("0", "1"):
            raise ValueError("0 or 1")
        return text == "1"

    def format(self, value: bool) -> str:
        return str(int(value))


def _round_stops(low: float, high: float, current: float) -> list[float]:
    decades = range(math.floor(math.log10(low)), math.ceil(math.log10(high)) + 1)
    rounds = (float(f"{mantissa}e{decade}") for decade in decades for mantissa in _ROUND_MANTISSAS)
    return sorted({low, high, current, *(stop for stop in rounds if low < stop < high)})
