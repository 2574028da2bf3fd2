"""How far off might my estimate be?"""

from components.views import Lesson
from pages.bootstrap import coverage_lesson, failures_lesson, resample_lesson
from pages.bootstrap.questions import MISCONCEPTIONS, QUESTIONS

LESSON = Lesson(
    views=[resample_lesson.VIEW, coverage_lesson.VIEW, failures_lesson.VIEW],
    questions=QUESTIONS,
    misconceptions=MISCONCEPTIONS,
)
