"""Could shuffling alone make this gap?"""

from components.views import Lesson
from pages.permutation import alarms_lesson, coins_lesson, shuffle_lesson, tea_lesson
from pages.permutation.questions import MISCONCEPTIONS, QUESTIONS

LESSON = Lesson(
    views=[shuffle_lesson.VIEW, coins_lesson.VIEW, tea_lesson.VIEW, alarms_lesson.VIEW],
    questions=QUESTIONS,
    misconceptions=MISCONCEPTIONS,
)
