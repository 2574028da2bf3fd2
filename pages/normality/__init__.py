"""Are these data normal enough?"""

from components.views import Lesson
from pages.normality import distance_lesson, qq_lesson, size_lesson
from pages.normality.questions import MISCONCEPTIONS, QUESTIONS

LESSON = Lesson(
    views=[qq_lesson.VIEW, distance_lesson.VIEW, size_lesson.VIEW],
    questions=QUESTIONS,
    misconceptions=MISCONCEPTIONS,
)
