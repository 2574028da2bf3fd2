"""Do these counts fit what we expected?"""

from components.views import Lesson
from pages.chi_square import fit_lesson, shuffle_lesson, small_lesson, table_lesson
from pages.chi_square.questions import MISCONCEPTIONS, QUESTIONS

LESSON = Lesson(
    views=[table_lesson.VIEW, shuffle_lesson.VIEW, fit_lesson.VIEW, small_lesson.VIEW],
    questions=QUESTIONS,
    misconceptions=MISCONCEPTIONS,
)
