"""What goes with view 1: examples, a prediction and steps."""

from components.figures import Colour, Figure
from components.teaching import Answer, Prediction, Step
from components.views import View
from components.wording import plain
from pages.ab.analyse import analyse
from pages.ab.analyse_maths import maths
from pages.ab.analyse_script import script
from pages.ab.experiment import Analyse
from pages.ab.findings import findings_of


def _hint(s: Analyse) -> str:
    if s.data == "simulated":
        return "A and B are two versions of a web shop. Set how much better B is. Can a test tell?"
    if s.data == "counts":
        return "Type the totals from a test that split its visitors at random."
    if s.randomised:
        return "Slide the line to the smallest lift that you would act on."
    return "Choose the columns and groups under Your data."


def _margin(s: Analyse) -> Answer:
    return Answer(
        findings_of(s).lift.interval.width / 2,
        r"The margin falls with $\sqrt n$: ten times the visitors divide it by only about 3.2.",
    )


def _mark_margin(figure: Figure, s: Analyse, guess: float) -> None:
    panel, lift = figure.panels[1], findings_of(s).lift.estimate
    panel.bracket(lift - guess, lift + guess, 0.27, Colour.GUESS, width=3)
    panel.label(lift + guess, 0.27, f"your guess: ± {plain(guess)}", Colour.GUESS, "right")


def _counts(a: tuple[int, int], b: tuple[int, int]) -> dict[str, object]:
    names = "converted_a", "visitors_a", "converted_b", "visitors_b"
    return {"data": "counts", **dict(zip(names, (*a, *b), strict=True))}


VIEW = View(
    slug="analyse",
    title="Analyse",
    hint=_hint,
    settings=Analyse,
    draw=analyse,
    examples={
        "Type your own counts": {"data": "counts"},
        "Purchase amounts": {"data": "purchases"},
        "E-mail subject lines": {"data": "emails"},
        "An A/A test: B is the same as A": {"lift": 0},
        "The chance that B is better (Bayes)": {**_counts((9, 40), (15, 38)), "bayes": True},
        "No conversions yet": _counts((0, 200), (0, 200)),
        "A broken split (sample-ratio check)": _counts((1000, 10_000), (1010, 9100)),
        "Real data: tips at dinner and lunch": {"data": "tips"},
        "Real data: female and male penguins": {"data": "penguins"},
    },
    prediction=Prediction(
        id="ab-margin",
        prompt=(
            "With 2,000 visitors in each group, the 95% interval reaches about 2 points to each "
            "side of the observed lift. How far does it reach with **20,000** in each group?"
        ),
        label="Margin, in percentage points",
        scale=(0, 2, 0.05),
        settings={"n": 20_000},
        answer=_margin,
        mark=_mark_margin,
    ),
    steps=[
        Step(
            "Run a small test",
            {"n": 500},
            "B truly is 2 points better, yet p is above 0.05. The interval holds 0, and it holds "
            "large gains too: the test was too small to tell. Press **New visitors** a few "
            "times: most tests this small miss the lift.",
            confronts="not-significant-is-equal",
        ),
        Step(
            "Run a huge test of a tiny lift",
            {"lift": 0.5, "n": 100_000, "zoom": True},
            "Now p is below 0.05, but the whole interval lies short of the worth-shipping line. "
            "With enough visitors any real lift becomes significant, whether or not it matters.",
            confronts="significant-is-valuable",
        ),
        Step(
            "Turn points into per cent",
            {"base": 4, "lift": 2, "n": 50_000, "relative": True},
            "From 4% to 6% is a lift of 2 **percentage points**, and also of 50 **per cent**. "
            "Slide **A's true rate** under More settings: the points stay, the per cent changes.",
            confronts="percent-is-points",
        ),
        Step(
            "Ask Bayes about an A/A test",
            {"lift": 0, "bayes": True, "seed": 13},
            "A and B are identical, but B was unlucky. 1 − p is 98%, and P(B > A) is 1%. The "
            "p-value **assumes** no difference, so it cannot give the chance of one; that takes "
            "a prior. Luck has fooled both methods here.",
            confronts="one-minus-p",
        ),
        Step(
            "Check the split",
            _counts((1000, 10_000), (1010, 9100)),
            "B seems to win, but a fair 50:50 split would hardly ever leave it 900 visitors "
            "short. If those visitors gave up on a broken page before being counted, B's rate "
            "is really 10.1%, and its lead is all but gone.",
        ),
    ],
    maths=maths,
    script=script,
)
