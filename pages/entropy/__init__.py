"""Which question sorts the classes best?"""

from components.views import Lesson
from pages.entropy import greedy_lesson, mix_lesson, split_lesson
from pages.entropy.questions import MISCONCEPTIONS, QUESTIONS

LESSON = Lesson(
    views=[mix_lesson.VIEW, split_lesson.VIEW, greedy_lesson.VIEW],
    questions=QUESTIONS,
    misconceptions=MISCONCEPTIONS,
)
