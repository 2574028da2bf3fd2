"""How do you predict a yes or a no?"""

from components.views import Lesson
from pages.logistic import by_eye_lesson, curve_lesson, predictors_lesson, repeat_lesson
from pages.logistic.questions import MISCONCEPTIONS, QUESTIONS

LESSON = Lesson(
    views=[curve_lesson.VIEW, by_eye_lesson.VIEW, predictors_lesson.VIEW, repeat_lesson.VIEW],
    questions=QUESTIONS,
    misconceptions=MISCONCEPTIONS,
)
