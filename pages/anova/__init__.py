"""Do several groups really differ?"""

from components.views import Lesson
from pages.anova import blocks_lesson, groups_lesson, luck_lesson, two_way_lesson
from pages.anova.questions import MISCONCEPTIONS, QUESTIONS

LESSON = Lesson(
    views=[groups_lesson.VIEW, luck_lesson.VIEW, blocks_lesson.VIEW, two_way_lesson.VIEW],
    questions=QUESTIONS,
    misconceptions=MISCONCEPTIONS,
)
