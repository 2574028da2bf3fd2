"""What does the model not know?"""

from components.views import Lesson
from pages.gp import posterior_lesson
from pages.gp.questions import MISCONCEPTIONS, QUESTIONS

LESSON = Lesson(views=[posterior_lesson.VIEW], questions=QUESTIONS, misconceptions=MISCONCEPTIONS)
