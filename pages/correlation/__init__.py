"""Do these two move together?"""

from components.views import Lesson
from pages.correlation import areas_lesson, guess_lesson, ranks_lesson, repeat_lesson
from pages.correlation.questions import MISCONCEPTIONS, QUESTIONS

LESSON = Lesson(
    views=[areas_lesson.VIEW, guess_lesson.VIEW, ranks_lesson.VIEW, repeat_lesson.VIEW],
    questions=QUESTIONS,
    misconceptions=MISCONCEPTIONS,
)
