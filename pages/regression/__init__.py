"""Which line fits, and how sure are we?"""

from components.views import Lesson
from pages.regression import fit_lesson
from pages.regression.questions import MISCONCEPTIONS, QUESTIONS

LESSON = Lesson(views=[fit_lesson.VIEW], questions=QUESTIONS, misconceptions=MISCONCEPTIONS)
