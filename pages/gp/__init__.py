"""What does the model not know?"""

from components.views import Lesson
from pages.gp import kernel_lesson, learn_lesson, posterior_lesson
from pages.gp.questions import MISCONCEPTIONS, QUESTIONS

LESSON = Lesson(
    views=[posterior_lesson.VIEW, kernel_lesson.VIEW, learn_lesson.VIEW],
    questions=QUESTIONS,
    misconceptions=MISCONCEPTIONS,
)
