"""Why would a worse fit predict better?"""

from components.views import Lesson
from pages.regularization import choose_lesson, paths_lesson, tame_lesson, zero_lesson
from pages.regularization.questions import MISCONCEPTIONS, QUESTIONS

LESSON = Lesson(
    views=[tame_lesson.VIEW, paths_lesson.VIEW, zero_lesson.VIEW, choose_lesson.VIEW],
    questions=QUESTIONS,
    misconceptions=MISCONCEPTIONS,
)
