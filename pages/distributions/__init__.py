"""How likely is each value?"""

from components.views import Lesson
from pages.distributions import draws_lesson, neighbours_lesson, shapes_lesson, tails_lesson
from pages.distributions.questions import MISCONCEPTIONS, QUESTIONS

LESSON = Lesson(
    views=[shapes_lesson.VIEW, tails_lesson.VIEW, draws_lesson.VIEW, neighbours_lesson.VIEW],
    questions=QUESTIONS,
    misconceptions=MISCONCEPTIONS,
)
