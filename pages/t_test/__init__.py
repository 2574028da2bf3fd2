"""Is this gap more than noise?"""

from components.views import Lesson
from pages.t_test import alarms_lesson, groups_lesson, one_lesson, pairs_lesson
from pages.t_test.questions import MISCONCEPTIONS, QUESTIONS

LESSON = Lesson(
    views=[groups_lesson.VIEW, one_lesson.VIEW, pairs_lesson.VIEW, alarms_lesson.VIEW],
    questions=QUESTIONS,
    misconceptions=MISCONCEPTIONS,
)
