"""Would my study notice a real effect?"""

from components.views import Lesson
from pages.power import discoveries_lesson, errors_lesson, plan_lesson, repeat_lesson
from pages.power.questions import MISCONCEPTIONS, QUESTIONS

LESSON = Lesson(
    views=[errors_lesson.VIEW, repeat_lesson.VIEW, plan_lesson.VIEW, discoveries_lesson.VIEW],
    questions=QUESTIONS,
    misconceptions=MISCONCEPTIONS,
)
