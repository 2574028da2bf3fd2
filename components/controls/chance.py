"""The controls of luck: the seed, and how many draws have been made from it."""

from dataclasses import KW_ONLY, dataclass
from typing import NamedTuple

import numpy as np

from components.controls.basic import parse_number
from components.controls.settings import Control, Settings

LARGEST_SEED = 2**32 - 1


@dataclass(eq=False)
class Seed(Control[int]):
    """A button that changes the luck and nothing else."""

    label: str = "New sample"
    _: KW_ONLY
    default: int = 1

    def initial(self, settings: Settings) -> int:
        return self.default

    def parse(self, text: str, settings: Settings) -> int:
        return int(parse_number(text, 0, LARGEST_SEED, whole=True))


class Frame(NamedTuple):
    """One still of an animation: the view at this many draws and this `Settings.moment`."""

    draws: int
    moment: float
    milliseconds: int


@dataclass(eq=False)
class Draws(Control[int]):
    """Buttons that add draws to those already made."""

    label: str
    _: KW_ONLY
    default: int
    steps: tuple[int, ...] = (1, 10, 1000)
    most: int = 100_000
    # A single button with the label on it, which adds the first step. There is no way back.
    button: bool = False

    def initial(self, settings: Settings) -> int:
        return self.default

    def parse(self, text: str, settings: Settings) -> int:
        return int(parse_number(text, 0, self.most, whole=True))

    @staticmethod
    def frames(before: int, after: int) -> list[Frame]:
        """One draw is shown slowly, a few in quick succession, and many as a growing pile."""
        if after - before == 1:
            falling = [Frame(after, step / 20, 45) for step in range(1, 20)]
            return [Frame(after, 0, 450), *falling]
        if after - before <= 10:
            stills = ((0, 70), (0.3, 30), (0.75, 30))
            return [Frame(n, *still) for n in range(before + 1, after + 1) for still in stills]
        added = np.unique(np.geomspace(1, after - before, 14).astype(int))[:-1]
        return [Frame(before + int(count), 1, 55) for count in added]
