"""For a class: everyone draws a sample and sends its mean."""

from collections.abc import Sequence
from dataclasses import replace

from numpy.random import Generator

from components.figures import Colour
from components.figures.class_dots import draw_class_dots, draw_mine, panel_under_the_last
from components.pooling import Pool, Pooled, Turn
from components.scene import Key, Scene
from components.wording import first_few, number
from pages.clt.population import is_blank, population_of
from pages.clt.sampling_settings import Sampling
from stats_engine import NoAnswer, summaries
from stats_engine.populations import Discrete
from stats_engine.sampling import spacing


def _draw(s: Sampling, luck: Generator, moves: Sequence[int]) -> Turn:
    if is_blank(s):
        raise NoAnswer("The population is empty. Draw one first.")
    sample = population_of(s).draw(luck, (s.n,))
    mean = float(summaries.mean(sample))
    return Turn(f"You drew {first_few(sample)}. Your mean is {number(mean)}.", (mean,))


def _show(scene: Scene, s: Sampling, pooled: Pooled) -> Scene:
    means, population = pooled.results[:, 0], population_of(s)
    panel = panel_under_the_last(scene.figure, pooled.title("sample mean"))
    if population.mean is not None:
        panel.vline(population.mean, Colour.TRUTH)
    step = spacing(population.values) / s.n if isinstance(population, Discrete) else 0
    draw_class_dots(panel, means, spacing=step)
    if pooled.mine.size:
        draw_mine(panel, pooled.mine[0], "yours")
    if means.size < 2:
        return scene
    key = Key("SD of the class's means", number(float(summaries.sd(means))), Colour.GUESS)
    return replace(scene, keys=[*scene.keys, key])


POOL = Pool[Sampling](
    name="Everyone draws a sample",
    task=lambda s: f"Draw your own sample of {s.n} from this population, and send its mean.",
    action="Draw my sample",
    fixed=("n", "population", "skew", "gap", "chance", "heights", "data", "column"),
    columns=("mean",),
    draw=_draw,
    show=_show,
)
