"""View 2: how far a statistic's distribution is from normal, and whether it ever gets there."""

from collections.abc import Iterator

from components.figures import Figure
from components.scene import Scene
from pages.clt import shape_marks
from pages.clt import shape_words as words
from pages.clt.marks import invitation_to_draw, sketch_strip
from pages.clt.population import is_blank
from pages.clt.shape_settings import DRAWS, Shape, findings

_LOWER_CHARTS = {
    "tails": shape_marks.draw_tail_areas,
    "centre": shape_marks.draw_centre,
    "qq": shape_marks.draw_qq,
}


def shape(s: Shape) -> Iterator[Scene]:
    if is_blank(s):
        sketch_strip(figure := Figure(), s)
        yield invitation_to_draw(s, figure)
        return
    for found in findings(s):
        figure = Figure()
        top = sketch_strip(figure, s)
        split = top + (1 - top) * (0.35 if s.chart == "qq" and not top else 0.46)
        shape_marks.draw_distribution(figure, found, (0, 1, top, split))
        about_lower = _LOWER_CHARTS[s.chart](figure, found, (0, 1, split, 1))
        numbers = words.figures(found)
        yield Scene(
            figure,
            reading=words.reading(found, numbers),
            keys=words.keys(found, numbers),
            numbers=numbers,
            note=words.note(found, about_lower),
            progress=found.simulated / DRAWS if found.simulated else 1,
        )
