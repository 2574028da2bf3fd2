"""Which class is this one from?"""

from components.views import Lesson
from pages.naive_bayes import classify_lesson, counts_lesson, overconfidence_lesson
from pages.naive_bayes.questions import MISCONCEPTIONS, QUESTIONS

LESSON = Lesson(
    views=[counts_lesson.VIEW, classify_lesson.VIEW, overconfidence_lesson.VIEW],
    questions=QUESTIONS,
    misconceptions=MISCONCEPTIONS,
)
