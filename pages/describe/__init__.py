"""What is typical, and how spread out?"""

from components.views import Lesson
from pages.describe import centre_lesson, divisor_lesson, samples_lesson, spread_lesson
from pages.describe.questions import MISCONCEPTIONS, QUESTIONS

LESSON = Lesson(
    views=[centre_lesson.VIEW, spread_lesson.VIEW, samples_lesson.VIEW, divisor_lesson.VIEW],
    questions=QUESTIONS,
    misconceptions=MISCONCEPTIONS,
)
