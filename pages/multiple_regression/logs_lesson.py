"""What goes with the Logs view."""

from components.export import array_code, code
from components.figures import Colour, Figure
from components.teaching import Answer, Prediction, Step
from components.views import View
from components.wording import plain, tex
from pages.multiple_regression.logs import Logs, logs, numbers_of


def _gap(s: Logs) -> Answer:
    return Answer(
        100 * (s.model.smearing_factor - 1),
        "Equal misses in log y become a small shortfall below the curve and a large excess above "
        "it. So exp(line) is the **median**. With this much noise the true mean is "
        "exp(1²/2) = 1.65 times as high, and this sample estimates that.",
    )


def _mark(figure: Figure, s: Logs, guess: float) -> None:
    panel = figure.panels[1]
    x = panel.x.grid(41)
    y = s.model.predict(x) * (1 + guess / 100)
    panel.line(x, y, Colour.GUESS, dash="dot", width=3)
    panel.label(x[22], y[22], f"your guess: {plain(guess)}%", Colour.GUESS, "left")


def _maths(s: Logs) -> str:
    model, numbers = s.model, numbers_of(s)
    left, right = r"\ln y" if model.log_y else "y", r"\ln x" if model.log_x else "x"
    sign = "-" if numbers["slope"] < 0 else "+"
    back = rf"""
At $x = {tex(s.at)}$, call the line's height $m$. With residuals $e_i$ of variance
$s^2 = {tex(model.line.residual_sd**2)}$:

$$
\text{{median}} = \exp(m) = {tex(numbers["prediction"])}
$$

$$
\text{{mean, if normal}} = \exp(m + s^2/2) = {tex(numbers.get("mean_if_normal", 0))}
$$

$$
\text{{mean, by smearing}} = \exp(m) \, \tfrac1n \sum \exp(e_i)
= {tex(numbers.get("mean_by_smearing", 0))}
$$

The first needs noise that is symmetric in $\ln y$; otherwise it is the geometric mean. Both means
need noise of equal spread, and smearing does not need it to be normal.
"""
    return rf"""
Least squares fits a straight line to the transformed values:

$$
{left} = {tex(numbers["intercept"])} {sign} {tex(abs(numbers["slope"]))} \, {right}
$$

| Form | When $x$ | then $y$ | For small changes |
| --- | --- | --- | --- |
| $y$ on $x$ | gains 1 | gains $b$ | |
| $\ln y$ on $x$ | gains 1 | is multiplied by $e^b$ | $100 \times b$ per cent a unit |
| $y$ on $\ln x$ | is multiplied by $c$ | gains $b \ln c$ | $b/100$ for each 1% |
| $\ln y$ on $\ln x$ | is multiplied by $c$ | is multiplied by $c^b$ | $b$ per cent for each 1% |

The last slope is called an **elasticity**. With more predictors, each slope reads in the same way,
with the others held fixed.
{back * model.log_y}
**It fails** if a logged value is 0 or negative, and the last column fails for large changes. R² and
AIC as given compare only models of the same outcome, so not $y$ with $\ln y$.
"""


def _script(s: Logs) -> str:
    model, (x, y) = s.model, s.points
    return code(
        "import numpy as np\nfrom scipy import stats",
        f"x = {array_code(x)}\ny = {array_code(y)}\nat = {s.at!r}",
        "x, at = np.log(x), np.log(at)" * model.log_x,
        "y = np.log(y)" * model.log_y,
        """
        line = stats.linregress(x, y)
        results = {
            "intercept": line.intercept,
            "slope": line.slope,
            "standard_error": line.stderr,
            "r_squared": line.rvalue**2,
            "prediction": line.intercept + line.slope * at,
        }
        """,
        """
        residuals = y - line.intercept - line.slope * x
        results["prediction"] = median = np.exp(results["prediction"])
        results["mean_if_normal"] = median * np.exp(residuals @ residuals / (len(y) - 2) / 2)
        results["mean_by_smearing"] = median * np.exp(residuals).mean()
        """
        * model.log_y,
    )


_WEALTH = {"data": "countries", "x": "gdp", "y": "life", "form": "linear-log"}

VIEW = View(
    slug="logs",
    title="Logs",
    hint="Slide along the curve. Then try each form: which one makes the left cloud straight?",
    settings=Logs,
    draw=logs,
    examples={
        "14 sizes, log y on x: three ways back": {"data": "sizes", "at": 12},
        "14 sizes, log y on log x": {"data": "sizes", "form": "log-log", "at": 12},
        "14 sizes, y on log x": {"data": "sizes", "form": "linear-log", "at": 12},
        "Real data: wealth and life expectancy": _WEALTH,
        "Real data: the elasticity of tips": {"data": "tips", "form": "log-log"},
        "A loss has no log": {"data": "profits"},
    },
    prediction=Prediction(
        id="multiple-back",
        prompt=(
            "Double the noise, to an SD of **1** in log y. Fit log y, then undo the log "
            "with exp. How far above that curve is the mean of y?"
        ),
        label="The mean is higher by",
        scale=(0, 150, 5),
        unit="%",
        settings={"spread": 1},
        answer=_gap,
        mark=_mark,
        confronts="exp-gives-mean",
    ),
    steps=[
        Step(
            "Try it with no logs",
            {"data": "countries", "form": "linear", "at": 42},
            "The cloud bends, and the line predicts a **negative** GDP. Switch to log y on x: "
            "equal steps in x now multiply y, which never reaches 0.",
        ),
        Step(
            "Take the log of x",
            _WEALTH,
            "Slide along the curve. Every doubling of GDP goes with the same 5 extra years, so a "
            "thousand dollars count for most where there are fewest.",
        ),
        Step(
            "Read an elasticity",
            {"data": "tips", "form": "log-log"},
            "With logs on both sides, the slope is in per cent for each per cent, not in dollars. "
            "A bill that is 1% larger brings a tip only 0.68% larger.",
            confronts="log-slope-in-units",
        ),
        Step(
            "Part the mean from the median",
            {"spread": 0.2},
            "Slide the **noise** up. The solid curve hardly moves and the dashed one lifts away. "
            "To forecast a total, such as a year's sales, you need the mean.",
            confronts="exp-gives-mean",
        ),
    ],
    maths=_maths,
    script=_script,
)
