"""What goes with the Bayes' rule view: examples, a prediction, steps, the maths and the script."""

from components.export import code
from components.teaching import Answer, Prediction, Step
from components.views import View
from components.wording import plain, tex
from pages.naive_bayes.counts import Screening, screening
from pages.naive_bayes.marks import mark_share

_RARE = {"ill": 1, "caught": 95, "alarms": 5}


def _chance_ill(s: Screening) -> Answer:
    return Answer(
        100 * s.update.posterior[0],
        "Of 1,000 people, 2 are ill and about 2 of them test positive. But so do 2% of the other "
        "998, which is about 20 people. The ill are 2 among 22.",
    )


def _maths(s: Screening) -> str:
    prior, (caught, alarms) = s.ill / 100, s.likelihoods
    return rf"""
The **prior** is the chance of a class before the evidence. The **likelihood** is the chance of the
evidence in that class. Multiply them, and divide by the total over the classes, to get the
**posterior**:

$$
P(\text{{ill}} \mid +) = \frac{{P(\text{{ill}}) \, P(+ \mid \text{{ill}})}}{{P(+)}}
$$

$$
\frac{{{plain(prior)} \times {tex(caught, 3)}}}
{{{plain(prior)} \times {tex(caught, 3)} + {plain(1 - prior)} \times {tex(alarms, 3)}}}
= {tex(s.update.posterior[0])}
$$

In odds, each positive test multiplies by the same **likelihood ratio**:

$$
\frac{{{plain(s.ill)}}}{{{plain(100 - s.ill)}}} \times
\left(\frac{{{plain(s.caught)}}}{{{plain(s.alarms)}}}\right)^{{{s.tests}}}
= {tex(s.update.posterior[0] / s.update.posterior[1])}
$$

A false alarm is a type I error, so its rate is a test's α, and the share of the ill who are caught
is its power. Neither is the chance that a positive result is right.

**It assumes** that the prior fits the person: somebody with symptoms is not a random member of the
public. Multiplying several tests assumes that they are independent among the ill, and among the
healthy. That is the "naive" in naive Bayes.

**It fails** if whatever fooled the first test fools the second too.
"""


def _script(s: Screening) -> str:
    return code(
        f"""
        import numpy as np

        prior = np.array([{s.ill}, 100 - {s.ill}]) / 100  # Ill, healthy.
        likelihood = (np.array([{s.caught}, {s.alarms}]) / 100) ** {s.tests}
        joint = prior * likelihood
        results = {{"evidence": joint.sum(), "posterior": joint[0] / joint.sum()}}
        """
    )


VIEW = View(
    slug="counts",
    title="Bayes' rule",
    hint="You test positive. Are you ill? Make the illness rarer.",
    settings=Screening,
    draw=screening,
    examples={
        "A 95% test for a 1% condition": _RARE,
        "The same test in a clinic": _RARE | {"ill": 40},
        "A test that is a coin toss": {"caught": 50, "alarms": 50},
    },
    prediction=Prediction(
        id="naive-bayes-screening",
        prompt=(
            "2 people in 1,000 have an illness. A test is positive for 99% of the ill and for 2% "
            "of the healthy. Somebody picked at random tests positive. How likely are they to be "
            "ill?"
        ),
        label="Chance of being ill",
        scale=(0, 100, 1),
        unit="%",
        settings={"ill": 0.2, "caught": 99, "alarms": 2},
        answer=_chance_ill,
        mark=mark_share,
        confronts="base-rate",
    ),
    steps=[
        Step(
            "Start with half the people ill",
            _RARE | {"ill": 50},
            "The test is right for 95% of each group, and 95% of the positives are ill. The two "
            "figures agree only because the groups are the same size.",
        ),
        Step(
            "Make the illness rare",
            _RARE,
            "The test has not changed, yet only 16% of the positives are ill. The chance of a "
            "positive if ill is not the chance of being ill if positive.",
            confronts="base-rate",
        ),
        Step(
            "Catch more of the ill",
            _RARE | {"caught": 99},
            "That hardly helps: 17%. Now cut the **healthy people who test positive** to 1%, and "
            "it jumps to 50%.",
        ),
        Step(
            "Add a second, independent test",
            _RARE | {"tests": 2},
            "The likelihoods multiply, and two positives give 78.5%. Naive Bayes does just "
            "this, with each measurement as one more test.",
        ),
    ],
    maths=_maths,
    script=_script,
)
