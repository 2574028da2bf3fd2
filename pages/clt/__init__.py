"""Why do averages look normal?"""

from components.views import Lesson
from pages.clt import running_lesson, sampling_lesson, shape_lesson
from pages.clt.questions import MISCONCEPTIONS, QUESTIONS

LESSON = Lesson(
    views=[sampling_lesson.VIEW, shape_lesson.VIEW, running_lesson.VIEW],
    questions=QUESTIONS,
    misconceptions=MISCONCEPTIONS,
)
