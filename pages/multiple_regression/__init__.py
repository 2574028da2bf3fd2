"""What does each predictor add?"""

from components.views import Lesson
from pages.multiple_regression import logs_lesson, noise_lesson, overlap_lesson, slopes_lesson
from pages.multiple_regression.questions import MISCONCEPTIONS, QUESTIONS

LESSON = Lesson(
    views=[noise_lesson.VIEW, slopes_lesson.VIEW, overlap_lesson.VIEW, logs_lesson.VIEW],
    questions=QUESTIONS,
    misconceptions=MISCONCEPTIONS,
)
