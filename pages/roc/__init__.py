"""Where should the cut-off go?"""

from components.views import Lesson
from pages.roc import area_lesson, costs_lesson, curves_lesson, threshold_lesson
from pages.roc.questions import MISCONCEPTIONS, QUESTIONS

LESSON = Lesson(
    views=[threshold_lesson.VIEW, curves_lesson.VIEW, area_lesson.VIEW, costs_lesson.VIEW],
    questions=QUESTIONS,
    misconceptions=MISCONCEPTIONS,
)
