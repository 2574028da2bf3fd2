"""What does one value say about another?"""

from components.views import Lesson
from pages.mvn import fit_lesson, many_lesson, shape_lesson, slicing_lesson
from pages.mvn.questions import MISCONCEPTIONS, QUESTIONS

LESSON = Lesson(
    views=[shape_lesson.VIEW, slicing_lesson.VIEW, fit_lesson.VIEW, many_lesson.VIEW],
    questions=QUESTIONS,
    misconceptions=MISCONCEPTIONS,
)
