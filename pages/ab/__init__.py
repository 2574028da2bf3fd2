"""Is B really better?"""

from components.views import Lesson
from pages.ab import analyse_lesson, many_lesson, peek_lesson, plan_lesson
from pages.ab.questions import MISCONCEPTIONS, QUESTIONS

LESSON = Lesson(
    views=[analyse_lesson.VIEW, plan_lesson.VIEW, peek_lesson.VIEW, many_lesson.VIEW],
    questions=QUESTIONS,
    misconceptions=MISCONCEPTIONS,
)
