"""Is this coin fair?"""

from components.views import Lesson
from pages.coin import bayes_lesson, errors_lesson, interval_lesson, testing_lesson
from pages.coin.questions import MISCONCEPTIONS, QUESTIONS

LESSON = Lesson(
    views=[testing_lesson.VIEW, interval_lesson.VIEW, errors_lesson.VIEW, bayes_lesson.VIEW],
    questions=QUESTIONS,
    misconceptions=MISCONCEPTIONS,
)
