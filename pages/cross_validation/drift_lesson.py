"""What goes with view 4: examples, a prediction, steps, the maths and the script."""

from components.export import array_code, code
from components.figures import Figure
from components.figures.guess import guess_level
from components.teaching import Answer, Prediction, Step
from components.views import View
from components.wording import plain, tex
from pages.cross_validation.drift import Drift, backtest_of, drift
from pages.cross_validation.points import table_code
from stats_engine.drift import HELD_OUT


def _later(s: Drift) -> Answer:
    return Answer(
        backtest_of(s).out_of_time.error,
        "Rows held out at random come from the months that the model learned from. They say how "
        "well it predicts the past, and gave almost no warning.",
    )


def _mark(figure: Figure, s: Drift, guess: float) -> None:
    guess_level(figure.panels[1], guess, f"your guess: {plain(guess)}")


def _maths(s: Drift) -> str:
    found, (today, window) = backtest_of(s), s.dates
    simulation = rf"""
**The simulation.** In month $t$, spending is $100 + 20(x_1 \cos\theta + x_2 \sin\theta)$ plus noise
of SD 10, where $\theta = {s.drift / 100:g} \times 90^\circ \times t / 40$. No column's own
distribution changes, so watching the predictors would not reveal the drift.
"""
    return rf"""
A row is a prediction made at a time $t$. Its predictors come from the **observation window**, which
ends at $t$. Its outcome comes from the **performance window**, which starts at $t$ and lasts
$w = {window:.6g}$. If the two overlap, the answer leaks into the predictors.

Pretend that today is $T = {today:.12g}$. Then a row can be learned from only if

$$
t + w \le T
$$

About 70% of those rows, here {found.trained_on:,}, train one least-squares model. It is scored by
mean squared error twice:

| Test | Rows | Error |
| --- | --- | --- |
| In time | The other 30% | ${tex(found.in_time.error)}$ |
| Out of time | All with $t > T$ | ${tex(found.out_of_time.error)}$ |

{simulation if s.simulated else ""}
**It assumes** that the future will change no faster than the past did.

**It misleads** if a short test period happens to be calm or wild. And a gap need not mean that the
relationship changed: later rows may be noisier, or lie where the model has seen no data.
"""


def _script(s: Drift) -> str:
    backtest_of(s)  # Data with no answer get no script.
    (today, window), history = s.dates, s.history
    data = code(table_code(history.design.matrix, history.y), f"time = {array_code(history.time)}")
    if s.simulated:
        data = f"""
            time = np.repeat(np.arange(41), 200)
            x1, x2, noise = np.random.default_rng([{s.seed}, 1]).standard_normal((3, time.size))
            angle = {s.drift / 100} * np.pi / 2 * time / 40
            y = 100 + 20 * (np.cos(angle) * x1 + np.sin(angle) * x2) + 10 * noise
            X = np.column_stack([x1, x2])
            """
    return code(
        """
        import numpy as np
        from sklearn.linear_model import LinearRegression
        from sklearn.pipeline import make_pipeline
        from sklearn.preprocessing import StandardScaler
        """,
        data,
        f"""
        today, window = {today!r}, {window!r}
        known = time <= today - window
        held_out = np.random.default_rng({s.seed}).random(time.size) < {HELD_OUT}
        model = make_pipeline(StandardScaler(), LinearRegression())
        model.fit(X[known & ~held_out], y[known & ~held_out])
        squares = (y - model.predict(X)) ** 2
        results = {{
            "in_time_error": squares[known & held_out].mean(),
            "out_of_time_error": squares[time > today].mean(),
        }}
        """,
    )


VIEW = View(
    slug="drift",
    title="Drift",
    hint=lambda s: (
        "Slide the drift: the world changes as the months pass. Which test notices?"
        if s.simulated
        else "Slide “today”. The model learns only from the rows before it."
    ),
    settings=Drift,
    draw=drift,
    examples={
        "Real: Apple's share price from two others": {"data": "shares", "today": 75},
        "A year's wait for each outcome": {"drift": 70, "window": 12},
        "A world that holds still": {"drift": 0},
    },
    prediction=Prediction(
        id="cv-drift",
        prompt=(
            "With no drift, this model's error is about 100. At **full drift**, rows held out at "
            "random from its training months give about **120**. What is its error after today?"
        ),
        label="Out-of-time error",
        scale=(0, 750, 10),
        settings={"drift": 100},
        answer=_later,
        mark=_mark,
        confronts="random-split-sees-future",
    ),
    steps=[
        Step(
            "Hold the world still",
            {"drift": 0},
            "Both tests give about 100, the square of the noise's SD. When time does not matter, "
            "a random split is a fair test of the future.",
        ),
        Step(
            "Let it drift",
            {"drift": 100},
            "The in-time error rises a little, and the out-of-time error is over three times as "
            "large. More folds would not help: they too would come from the past.",
            confronts="random-split-sees-future",
        ),
        Step(
            "Wait a year for each outcome",
            {"drift": 100, "window": 12},
            "The newest row that can be learned from is now a year old. The in-time error "
            "**improves**, as the training months are more alike, while the real one gets worse.",
        ),
        Step(
            "Try real share prices",
            {"data": "shares", "today": 75},
            "A week held out at random has its neighbours among the training rows. After "
            "today, prices climb beyond all that the model saw, and its error is far larger.",
        ),
    ],
    maths=_maths,
    script=_script,
)
