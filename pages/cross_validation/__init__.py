"""Will it work on new data?"""

from components.views import Lesson
from pages.cross_validation import compare_lesson, drift_lesson, folds_lesson, overfit_lesson
from pages.cross_validation.questions import MISCONCEPTIONS, QUESTIONS

LESSON = Lesson(
    views=[overfit_lesson.VIEW, folds_lesson.VIEW, compare_lesson.VIEW, drift_lesson.VIEW],
    questions=QUESTIONS,
    misconceptions=MISCONCEPTIONS,
)
