"""What goes with view 1: examples, a prediction, steps, the maths and the script."""

from components.export import code
from components.figures import Colour, Figure
from components.teaching import Answer, Prediction, Step
from components.views import View
from components.wording import plain, tex
from pages.gp.marks import within
from pages.gp.model import points_of, posterior_of
from pages.gp.posterior import Believing, believing
from pages.gp.shared_lesson import kernel_maths, model_code
from stats_engine.gp import Normals


def _hint(s: Believing) -> str:
    if s.data == "none":
        return "Tap the chart to add an observation, and watch the band close in."
    return "Drag a point, tap to add one, double-tap to remove."


def _at_probe(s: Believing) -> Normals:
    return posterior_of(s, points_of(s)).function([s.at])


def _sd_after_the_move(s: Believing) -> Answer:
    return Answer(
        float(_at_probe(s).sd[0]),
        "It has not changed. With the sliders fixed, the SD depends on **where** you measured, "
        "never on what you read there. However surprising the value, only the mean moves.",
    )


def _mark_sd(figure: Figure, s: Believing, guess: float) -> None:
    panel, mean = figure.panels[0], _at_probe(s).mean
    low, high = Normals(mean, 0 * mean + guess).band()
    x = s.at + panel.x.span / 70
    panel.segments((x, x), (low, high), Colour.GUESS, width=4)
    panel.label(x, within(panel, high[0]), f"band if SD = {plain(guess)}", Colour.GUESS, "right")


def _maths(s: Believing) -> str:
    posterior = posterior_of(s, points_of(s))
    function, observation = posterior.function([s.at]), posterior.observation([s.at])
    prior = posterior.kernel.variance([s.at])[0]
    sd = function.sd[0]
    return rf"""
Each observation is $y = f(x)$ plus normal noise of SD $\sigma = {tex(s.noise, 3)}$. Before the
data, the values of $f$ are jointly normal, with mean $m = {tex(s.units.prior_mean)}$ and a
covariance given by the **kernel**

{kernel_maths(s)}

Let $K$ hold the kernel between all pairs of the {posterior.x.size} observed inputs, $k_*$ the
kernel between them and $x_*$ = {plain(s.at)}, and $A = K + \sigma^2 I$. After the data, $f(x_*)$
is normal, with

$$
\text{{mean}} = m + k_*^\top A^{{-1}}(y - m) = {tex(function.mean[0])}
$$

$$
\begin{{aligned}} s^2 &= k(x_*, x_*) - k_*^\top A^{{-1}} k_* \\
&= {tex(prior)} - {tex(max(prior - sd**2, 0))} = {tex(sd)}^2 \end{{aligned}}
$$

There is no $y$ in $s^2$. A new observation has SD $\sqrt{{s^2 + \sigma^2}} =
{tex(observation.sd[0])}$, which never falls below $\sigma$. Each 95% band is the mean ± 1.96 SDs.

**It assumes** that the kernel and its settings are right, and that the noise is independent and of
the same size everywhere. The 95% is a probability under those assumptions, at one $x$ at a time.

**It fails** quietly when they are wrong: the band can be narrow and miss. The Learn view checks.
"""


def _script(s: Believing) -> str:
    return code(
        "import numpy as np\n" + model_code(s, points_of(s), s.hyperparameters),
        f"""
        mean, sd = (value.item() for value in gp.predict(inputs({s.at}), return_std=True))
        results = {{
            "mean": prior_mean + mean,
            "sd_function": sd,
            "sd_observation": np.hypot(sd, noise),
        }}
        if x.size:
            results["log_marginal_likelihood"] = gp.log_marginal_likelihood_value_
        """,
    )


VIEW = View(
    slug="posterior",
    title="Posterior",
    hint=_hint,
    settings=Believing,
    draw=believing,
    examples={
        "Start from no observations": {"data": "none", "functions": 5},
        "Five sensor readings": {},
        "A noisy sensor, with both bands": {"noise": 0.7, "band": "both", "at": 1.5},
        "Two readings at one x": {"points": "new:6:-1", "noise": 0.5, "at": 6, "band": "both"},
        "Rough functions (Matérn 3/2)": {"kernel": "matern32"},
        "A wave on a trend (a sum)": {"kernel": "periodic-linear", "length": 3, "at": 12},
        "Straight lines only": {"kernel": "linear", "noise": 1.5, "functions": 6},
        "Real data: Apple's share price": {"data": "shares", "kernel": "matern32", "band": "both"},
        "Real data: wealth and life expectancy": {"data": "countries", "band": "both"},
    },
    prediction=Prediction(
        id="gp-width",
        prompt=(
            "With the five sensor readings, the function's SD at x = 4.5 is 0.59. Suppose that "
            "the reading at x = 3.5 had been a surprising **4**, not 0.45, and no slider moves. "
            "What would the SD at x = 4.5 be?"
        ),
        label="SD of the function",
        scale=(0, 2, 0.01),
        settings={"points": "3:3.5:4"},
        answer=_sd_after_the_move,
        mark=_mark_sd,
        confronts="width-depends-on-y",
    ),
    steps=[
        Step(
            "Start from nothing",
            {"data": "none", "functions": 5},
            "This is the prior. Its mean is flat, yet every draw swings: the mean is an average of "
            "functions, not a typical one. Slide the **length-scale**, then tap the chart to add "
            "observations.",
            confronts="mean-is-typical",
        ),
        Step(
            "Move one reading",
            {"points": "4:6:5", "functions": 0},
            "The reading at x = 6 has gone up to 5. The mean follows, but the SD at x = 4.5 is "
            "still 0.5939. Drag the point up and down, then sideways: only x changes the width.",
            confronts="width-depends-on-y",
        ),
        Step(
            "Look beyond the data",
            {"at": 12},
            "The last readings climb, but at x = 12 the mean is back near 0 and the SD is the "
            "prior's 2. This kernel knows nothing of trends or waves, so it continues neither.",
            confronts="trends-extrapolate",
        ),
        Step(
            "Assume a wave and a trend",
            {"kernel": "periodic-linear", "length": 3, "at": 12},
            "Now the pattern carries on, with a much narrower band at x = 12. The five readings "
            "are the same: the extra confidence comes from the **kernel**, which is an assumption.",
        ),
        Step(
            "Add 200 readings",
            {"extra": 200, "band": "both", "functions": 0},
            "At x = 4.5 the function's SD is now under 0.04, but a new observation's stays "
            "above the noise SD, 0.15. Data pin down the curve; they cannot quieten the sensor.",
            confronts="noise-band-vanishes",
        ),
    ],
    maths=_maths,
    script=_script,
)
