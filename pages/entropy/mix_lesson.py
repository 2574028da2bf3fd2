"""What goes with view 1: examples, a prediction, steps, the maths and the script."""

from components.export import code
from components.figures import Colour, Figure
from components.teaching import Answer, Prediction, Step
from components.views import View
from components.wording import tex
from pages.entropy.mix import SIZE, Mix, mix
from stats_engine.impurity import error_rate, impurity


def _entropy(s: Mix) -> Answer:
    return Answer(
        float(impurity(s.counts)),
        "It takes two yes/no questions to name one of four equally likely kinds. With K classes "
        "entropy peaks at log₂ K bits, which is 1 only for two.",
    )


def _mark(figure: Figure, s: Mix, guess: float) -> None:
    panel = figure.panels[1]
    text = f"your guess: {guess:.1f}" + (" ↑" if guess > panel.y.high else "")
    panel.hline(guess, Colour.GUESS, width=2.5)
    panel.label(0.85 * SIZE, min(guess, panel.y.high), text, Colour.GUESS, "below")


def _maths(s: Mix) -> str:
    shares = [rf"\tfrac{{{count}}}{{{SIZE}}}" for count in s.counts if count]
    surprises = r" \\ &\quad ".join(rf"- {share} \log_2 {share}" for share in shares)
    squares = " ".join(f"- ({share})^2" for share in shares)
    return rf"""
Drawing a class whose share is $p$ is a surprise of $-\log_2 p$ bits: the rarer, the greater.
**Entropy** is the average surprise.

$$
\begin{{aligned}} H &= -\sum_k p_k \log_2 p_k \\ &= {surprises} \\
&= {tex(float(impurity(s.counts)))} \text{{ bits}} \end{{aligned}}
$$

An absent class adds nothing: $\log 0$ is undefined, but $p \log p \to 0$ as $p \to 0$.
**Gini impurity** is the chance that two draws, with replacement, differ in class.

$$
\begin{{aligned}} G &= 1 - \sum_k p_k^2 \\ &= 1 {squares} \\
&= {tex(float(impurity(s.counts, "gini")))} \end{{aligned}}
$$

The **error rate** is $1 - \max_k p_k = {tex(float(error_rate(s.counts)))}$. All three peak when
the $K$ classes are equally common: entropy at $\log_2 K$, and the other two at $1 - 1/K$.

**This is the likelihood again.** The shares are the maximum-likelihood estimates of the class
probabilities, and $H$ is minus the log-likelihood there, per shape, in base 2.

**It assumes** that every confusion of two classes matters equally.

**It misleads** in a small sample, which on average looks purer than its population: one shape
alone always has entropy 0. And check the unit: SciPy's `entropy` uses natural logarithms unless
told otherwise, and gives 0.693 for a fair coin.
"""


def _script(s: Mix) -> str:
    return code(
        "import numpy as np\nfrom scipy import stats",
        f"""
        counts = np.array({s.counts})
        shares = counts / counts.sum()
        results = {{
            "entropy_bits": stats.entropy(shares, base=2),
            "gini": 1 - np.sum(shares**2),
            "error_rate": 1 - shares.max(),
        }}
        """,
    )


_EVEN, _ONE_TO_TWO, _THREE = {"circles": 30}, {"circles": 20}, {"circles": 20, "classes": 3}

VIEW = View(
    slug="impurity",
    title="Impurity",
    hint="Change the number of circles. When is a blind draw from the bag hardest to guess?",
    settings=Mix,
    draw=mix,
    examples={
        "A fair coin: 1 to 1": _EVEN,
        "A biased coin: 1 to 2": _ONE_TO_TWO,
        "Three even classes": _THREE,
        "A pure bag": {"circles": SIZE},
    },
    prediction=Prediction(
        id="entropy-four-classes",
        prompt=(
            "An even mix of two kinds of shape has an entropy of 1 bit. What is the entropy of an "
            "even mix of **four** kinds?"
        ),
        label="Entropy (bits)",
        scale=(0.0, 4.0, 0.1),
        settings={"circles": 15, "classes": 4},
        answer=_entropy,
        mark=_mark,
        confronts="entropy-peaks-at-one",
    ),
    steps=[
        Step(
            "Mix them evenly",
            _EVEN,
            "The draw is a fair coin toss: exactly 1 bit. No bag of two kinds is harder to guess.",
        ),
        Step(
            "Make it 1 to 2",
            _ONE_TO_TWO,
            "Always guessing “square” is wrong 0.333 of the time, but Gini is 0.444. It scores a "
            "worse guesser, who says “circle” at random one time in three.",
            confronts="gini-is-error",
        ),
        Step(
            "Leave one odd shape",
            {"circles": 59},
            "One square in 60 already costs 0.122 bits. The curve is steepest at its ends, so "
            "entropy gives a large reward for making a group quite pure.",
        ),
        Step(
            "Add a third class",
            _THREE,
            "Entropy passes 1, to log₂ 3 = 1.585 bits. It counts bits, and is no probability.",
            confronts="entropy-peaks-at-one",
        ),
    ],
    maths=_maths,
    script=_script,
)
