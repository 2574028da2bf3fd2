"""Repeating a random experiment, so that more repetitions extend the earlier ones."""

from collections.abc import Callable, Iterator

import numpy as np
from numpy.random import Generator
from numpy.typing import ArrayLike, NDArray

from stats_engine.checks import NoAnswer, check_count
from stats_engine.results import Array, Estimate

Seed = int | Generator | None

_MOST_NUMBERS_IN_A_BLOCK = 500_000
# About 10 ms of work: 2,000 samples of 500.
_NUMBERS_IN_A_STEP = 1_000_000
# Seeding and summarising cost about as much as drawing this many more numbers per repetition.
_OVERHEAD = 25


class Repetitions:
    """An endless, fixed sequence of repetitions of one experiment.

    `draw(rng, count)` returns `count` repetitions along its first axis. They are made in blocks,
    each from its own generator, so any one can be found again and only statistics are kept.
    `cost` is the work in one repetition, counted in random numbers; it bounds memory and sets
    the pace of `accumulate`. Blocks are the same size for every cost up to 500,000 / `block`.
    """

    def __init__(
        self,
        draw: Callable[[Generator, int], NDArray],
        *,
        cost: int,
        rng: Seed = None,
        block: int = 250,
    ) -> None:
        check_count("cost", cost, least=1)
        self._draw = draw
        self._root = int(np.random.default_rng(rng).integers(2**63))
        self._block = max(1, min(block, _MOST_NUMBERS_IN_A_BLOCK // cost))
        blocks_in_a_step = round(_NUMBERS_IN_A_STEP / ((cost + _OVERHEAD) * self._block))
        self._step = self._block * max(1, blocks_in_a_step)

    def __getitem__(self, index: int) -> NDArray:
        """One repetition, counted from 0."""
        check_count("index", index)
        number, row = divmod(index, self._block)
        return self._draw_block(number)[row]

    def accumulate(self, statistic: Callable[[NDArray], NDArray], count: int) -> Iterator[NDArray]:
        """The statistics so far, after each short step, ending with all `count` of them.

        `statistic` turns a block of repetitions into one value, or one row of values, for each.
        """
        check_count("count", count)
        if count == 0:
            yield np.empty(0)
        for start in range(0, count, self._block):
            stop = min(count, start + self._block)
            values = statistic(self._draw_block(start // self._block)[: stop - start])
            if start == 0:
                kept = np.empty((count, *values.shape[1:]), dtype=values.dtype)
            kept[start:stop] = values
            if stop == count or stop % self._step == 0:
                yield kept[:stop]

    def statistics(self, statistic: Callable[[NDArray], NDArray], count: int) -> NDArray:
        """The statistic of each of the first `count` repetitions."""
        *_, values = self.accumulate(statistic, count)
        return values

    def _draw_block(self, number: int) -> NDArray:
        return self._draw(np.random.default_rng([self._root, number]), self._block)


def simulated_share(happened: ArrayLike) -> Estimate:
    """How often something happened. Two added to each side keep the error honest at 0 and 1."""
    events = np.asarray(happened, dtype=bool)
    _need(events.size, 1)
    padded = (events.sum() + 2) / (events.size + 4)
    return Estimate(float(events.mean()), float(np.sqrt(padded * (1 - padded) / events.size)))


def simulated_mean(values: Array) -> Estimate:
    _need(values.size, 2)
    return Estimate(float(values.mean()), float(values.std(ddof=1) / np.sqrt(values.size)))


def simulated_sd(values: Array) -> Estimate:
    """The SD of simulated values. Its error is by the delta method, so heavy tails widen it."""
    _need(values.size, 2)
    count, sd = values.size, float(values.std(ddof=1))
    if sd == 0:
        return Estimate(0.0, 0.0)
    squares = ((values - values.mean()) / sd) ** 2
    kurtosis = np.mean(squares**2) / np.mean(squares) ** 2
    return Estimate(sd, sd * float(np.sqrt((kurtosis - (count - 3) / (count - 1)) / count)) / 2)


def _need(count: int, least: int) -> None:
    if count < least:
        raise NoAnswer(f"This figure needs at least {least} simulated values. Draw some more.")
