"""Every concept page. Navigation, the home page, the tests and the benchmark all read this."""

import importlib
from dataclasses import dataclass

from components.views import Lesson


@dataclass(frozen=True)
class Concept:
    path: str
    title: str
    section: str
    question: str
    # For the navigation bar, where the title is too long.
    short: str = ""

    @property
    def lesson(self) -> Lesson:
        return importlib.import_module(f"pages.{self.path.replace('-', '_')}").LESSON


CORE = "The core six"
FOUNDATIONS = "Foundations"
TESTS = "Tests"
LEARNING = "Machine learning"
SECTIONS = CORE, FOUNDATIONS, TESTS, LEARNING

# In teaching order: each page links to its neighbours here.
_CONCEPTS = (
    Concept("describe", "Describing data", FOUNDATIONS, "What is typical, and how spread out?"),
    Concept("distributions", "Distributions", FOUNDATIONS, "How likely is each value?"),
    Concept("coin", "Testing a coin", CORE, "Is this coin fair?", "Coin"),
    Concept("clt", "The central limit theorem", CORE, "Why do averages look normal?", "Averages"),
    Concept("bootstrap", "The bootstrap", CORE, "How far off might my estimate be?", "Bootstrap"),
    Concept("permutation", "Permutation tests", TESTS, "Could shuffling alone make this gap?"),
    Concept("t-test", "The t test", TESTS, "Is this gap more than noise?"),
    Concept("power", "Power and errors", TESTS, "Would my study notice a real effect?"),
    Concept("ab", "A/B testing", CORE, "Is B really better?", "A/B tests"),
    Concept("chi-square", "The chi-square test", TESTS, "Do these counts fit what we expected?"),
    Concept("anova", "Analysis of variance", TESTS, "Do several groups really differ?"),
    Concept("normality", "Checking normality", TESTS, "Are these data normal enough?"),
    Concept("correlation", "Correlation", FOUNDATIONS, "Do these two move together?"),
    Concept(
        "regression",
        "Linear regression",
        CORE,
        "Which line fits, and how sure are we?",
        "Regression",
    ),
    Concept(
        "multiple-regression", "Multiple regression", LEARNING, "What does each predictor add?"
    ),
    Concept("likelihood", "Likelihood", FOUNDATIONS, "Which value explains the data best?"),
    Concept("logistic", "Logistic regression", LEARNING, "How do you predict a yes or a no?"),
    Concept("roc", "Thresholds and ROC curves", LEARNING, "Where should the cut-off go?"),
    Concept("naive-bayes", "Naive Bayes", LEARNING, "Which class is this one from?"),
    Concept("entropy", "Entropy and splits", LEARNING, "Which question sorts the classes best?"),
    Concept("cross-validation", "Cross-validation", LEARNING, "Will it work on new data?"),
    Concept("regularization", "Ridge and lasso", LEARNING, "Why would a worse fit predict better?"),
    Concept(
        "mvn", "The multivariate normal", FOUNDATIONS, "What does one value say about another?"
    ),
    Concept("gp", "Gaussian processes", CORE, "What does the model not know?"),
)
CATALOGUE = {concept.path: concept for concept in _CONCEPTS}

_ORDER = list(CATALOGUE)
ROUTES = {
    "An introductory course": _ORDER[: _ORDER.index("regression") + 1],
    "Towards machine learning": _ORDER[_ORDER.index("regression") :],
}
