"""The controls that this page's views share, and the tosses that they lead to."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import ClassVar, Self, cast

import numpy as np
from numpy.random import Generator

from components.controls import Choice, IntSlider, Seed, Settings, Slider, Switch, Typed
from components.controls.settings import Place
from components.data import ColumnChoice, DataChoice, rows_of
from components.data.choices import table_of
from components.wording import counted, number, sentences, shortened
from stats_engine.coin import MysteryCoin, mystery_coin
from stats_engine.tails import Alternative

MOST_TOSSES = 500
# Beyond this many, a distribution is a spike on an axis from 0 to 1.
_MANY_TOSSES = 2000
_LONGEST_NAME = 24
_STREAMS = ("mystery", "sets", "faces")

_SOURCES = {
    "counts": "Counts on the sliders",
    "typed": "Counts typed in",
    "mystery": "A mystery coin",
}
_ALTERNATIVES = {
    "two-sided": "Either way (two-sided)",
    "greater": "More heads (one-sided)",
    "less": "Fewer heads (one-sided)",
}


def placed(name: str) -> Callable[["Coin"], Place]:
    """A shared control is beside the chart in the views that lead with it."""
    return lambda s: "main" if name in s.leading else "more"


def _null_step(s: "Coin") -> float:
    return 0.0005 if s.has_many_tosses else 0.005


class Coin(Settings):
    """What every view has. One that does not show the heads still carries them to the next."""

    tosses = IntSlider(
        "Tosses",
        1,
        MOST_TOSSES,
        default=7,
        log=True,
        place=placed("tosses"),
        when=lambda s: s.source not in ("typed", "table"),
    )
    heads = IntSlider(
        "Heads",
        0,
        lambda s: s.tosses,
        default=lambda s: round(s.share * s.tosses),
        place=placed("heads"),
        when=lambda s: s.source == "counts",
    )
    # Outlasts the rounding of `heads`, which would otherwise add up over many small steps.
    share = Slider("Share of heads", 0.0, 1.0, default=5 / 7, when=False)
    null = Slider(
        lambda s: s.null_label,
        _null_step,
        lambda s: 1 - _null_step(s),
        default=0.5,
        step=_null_step,
        place=placed("null"),
    )

    @property
    def leading(self) -> tuple[str, ...]:
        raise NotImplementedError

    @property
    def null_label(self) -> str:
        return "Null chance of heads"

    @property
    def source(self) -> str:
        """Where the result in hand comes from, if the view has one."""
        return ""

    @property
    def has_many_tosses(self) -> bool:
        return False

    def knock_on(self, before: Self) -> Mapping[str, object]:
        """Heads keep their share as the tosses change: 5 of 7 becomes 50 of 70."""
        if self.tosses == before.tosses:
            return {}
        still_holds = round(before.share * before.tosses) == before.heads
        share = float(f"{before.share if still_holds else before.heads / before.tosses:.15g}")
        return {"share": share, "heads": round(share * self.tosses)}


class Judged(Coin):
    alpha = Slider(
        "Significance level α", 0.005, 0.2, default=0.05, step=0.005, place=placed("alpha")
    )


class Tested(Judged):
    alternative = Choice("Alternative", _ALTERNATIVES, place=placed("alternative"))

    @property
    def sides(self) -> Alternative:
        return cast(Alternative, self.alternative)

    @property
    def sidedness(self) -> str:
        return "two-sided" if self.alternative == "two-sided" else "one-sided"


def _outcomes(s: "Tossed") -> dict[str, str]:
    """The values of the chosen column that could count as heads."""
    table = table_of(s)
    if table is None or not s.column:
        return {}
    names = table.columns[s.column].levels or ("0", "1")
    return {str(value): name for value, name in reversed(list(enumerate(names[:2])))}


class Tossed(Coin):
    """For the views that have a result in hand."""

    simulates: ClassVar[bool] = False

    n = Typed("Tosses", 1, 1_000_000, default=10_000, when=lambda s: s.source == "typed")
    k = Typed("Heads", 0, lambda s: s.n, default=5067, when=lambda s: s.source == "typed")
    reveal = Switch(
        "Reveal the coin", when=lambda s: s.source == "mystery", resets_on=("seed", "data")
    )
    data = DataChoice(
        {"penguins": {"column": "sex"}, "tips": {"column": "smoker"}}, others=_SOURCES
    )
    column = ColumnChoice("Yes/no column", "outcome")
    outcome = Choice(
        "Count as heads",
        _outcomes,
        place="data",
        when=lambda s: bool(_outcomes(s)),
        resets_on=("data", "column"),
    )
    zoom = Switch("Zoom in", default=lambda s: s.has_many_tosses, place="more")
    seed = Seed("Toss afresh", when=lambda s: s.simulates or s.source == "mystery")

    @property
    def source(self) -> str:
        return self.data if self.data in _SOURCES else "table"

    @property
    def has_many_tosses(self) -> bool:
        if table := table_of(self):
            return len(table) > _MANY_TOSSES
        return self.source == "typed" and self.n > _MANY_TOSSES

    def luck(self, stream: str, turn: int = 0) -> Generator:
        return np.random.default_rng([self.seed, _STREAMS.index(stream), turn])

    def mystery(self) -> MysteryCoin:
        return mystery_coin(self.tosses, rng=self.luck("mystery"))


@dataclass(frozen=True)
class Seen:
    """The result in hand. `truth` is known only for a mystery coin that has been revealed."""

    heads: int
    tosses: int
    truth: float | None = None
    # For a column of data: the value that counts as heads, and what became of the rows.
    outcome: str = ""
    note: str = ""

    @property
    def share(self) -> float:
        return self.heads / self.tosses

    @property
    def words(self) -> str:
        if self.outcome:
            return f"{self.outcome} in {self.heads:,} of {counted(self.tosses, 'row')}"
        return f"{counted(self.heads, 'head')} in {counted(self.tosses, 'toss', 'tosses')}"

    @property
    def opening(self) -> str:
        return f"You saw {self.words}, a share of {number(self.share)}."

    @property
    def numbers(self) -> dict[str, float]:
        return {"share": self.share} | ({} if self.truth is None else {"true_chance": self.truth})

    @property
    def code(self) -> str:
        """Source that defines `heads` and `tosses`, and starts `results`."""
        revealed = "" if self.truth is None else f', "true_chance": {self.truth}'
        return (
            f"heads, tosses = {self.heads}, {self.tosses}\n"
            f'results = {{"share": heads / tosses{revealed}}}'
        )


def seen_in(s: Tossed) -> Seen:
    if s.source == "counts":
        return Seen(s.heads, s.tosses)
    if s.source == "typed":
        return Seen(s.k, s.n)
    if s.source == "mystery":
        coin = s.mystery()
        return Seen(int(coin.faces.sum()), s.tosses, coin.chance if s.reveal else None)
    rows = rows_of(s, "column")
    (values,), outcome = rows.values, _quoted(_outcomes(s)[s.outcome])
    note = sentences(
        f"Each row is taken as an independent toss, with {outcome} under "
        f"{_quoted(rows.columns[0].label)} as heads.",
        rows.note,
    )
    return Seen(int((values == int(s.outcome)).sum()), values.size, outcome=outcome, note=note)


def _quoted(name: str) -> str:
    return f"“{shortened(name, _LONGEST_NAME)}”"
