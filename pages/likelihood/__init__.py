"""Which value explains the data best?"""

from components.views import Lesson
from pages.likelihood import aic_lesson, climb_lesson, curvature_lesson, repeat_lesson
from pages.likelihood.questions import MISCONCEPTIONS, QUESTIONS

LESSON = Lesson(
    views=[climb_lesson.VIEW, curvature_lesson.VIEW, repeat_lesson.VIEW, aic_lesson.VIEW],
    questions=QUESTIONS,
    misconceptions=MISCONCEPTIONS,
)
