"""Why do averages look normal?"""

from components.views import Lesson
from pages.clt import sampling_lesson
from pages.clt.questions import MISCONCEPTIONS, QUESTIONS

LESSON = Lesson(views=[sampling_lesson.VIEW], questions=QUESTIONS, misconceptions=MISCONCEPTIONS)
