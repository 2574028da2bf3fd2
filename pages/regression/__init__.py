"""Which line fits, and how sure are we?"""

from components.views import Lesson
from pages.regression import by_eye_lesson, diagnose_lesson, fit_lesson, repeat_lesson
from pages.regression.questions import MISCONCEPTIONS, QUESTIONS

LESSON = Lesson(
    views=[fit_lesson.VIEW, by_eye_lesson.VIEW, diagnose_lesson.VIEW, repeat_lesson.VIEW],
    questions=QUESTIONS,
    misconceptions=MISCONCEPTIONS,
)
