"""View 1's controls."""

from components.controls import Draws, Switch
from pages.clt.population import Populated, Sized

MOST_VALUES_DRAWN = 150


class Sampling(Sized):
    n = Sized.n
    population = Populated.population
    skew, gap, chance = Populated.skew, Populated.gap, Populated.chance
    draws = Draws("Draw more samples", default=200)
    curve = Switch(
        "Normal curve", default=True, place="more", when=lambda s: s.population != "cauchy"
    )
    zoom = Switch("Zoom in on the means", place="more", when=lambda s: s.population != "cauchy")
