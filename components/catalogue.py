"""Every concept page. Navigation, the home page, the tests and the benchmark all read this."""

import importlib
from dataclasses import dataclass

from components.views import Lesson


@dataclass(frozen=True)
class Concept:
    path: str
    title: str
    # For the navigation bar.
    short: str
    section: str
    question: str

    @property
    def lesson(self) -> Lesson:
        return importlib.import_module(f"pages.{self.path.replace('-', '_')}").LESSON


CORE = "The core six"

# In teaching order: each page links to its neighbours here.
_CONCEPTS = (
    Concept("coin", "Testing a coin", "Coin", CORE, "Is this coin fair?"),
    Concept("clt", "The central limit theorem", "Averages", CORE, "Why do averages look normal?"),
    Concept("bootstrap", "The bootstrap", "Bootstrap", CORE, "How far off might my estimate be?"),
    Concept("ab", "A/B testing", "A/B tests", CORE, "Is B really better?"),
    Concept(
        "regression",
        "Linear regression",
        "Regression",
        CORE,
        "Which line fits, and how sure are we?",
    ),
    Concept(
        "gp", "Gaussian processes", "Gaussian processes", CORE, "What does the model not know?"
    ),
)
CATALOGUE = {concept.path: concept for concept in _CONCEPTS}

ROUTES = {
    "An introductory course": ("coin", "clt", "bootstrap", "ab", "regression"),
    "Towards machine learning": ("clt", "bootstrap", "regression", "gp"),
}
