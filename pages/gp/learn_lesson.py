"""What goes with view 3: examples, a prediction, steps, the maths and the script."""

from components.export import array_code, code
from components.figures import Colour, Figure
from components.teaching import Answer, Prediction, Step
from components.views import View
from components.wording import plain, tex
from pages.gp.learn import Learning, learning, search_bounds, searching
from pages.gp.learn_layers import PLACES, held_out
from pages.gp.model import points_of, posterior_of
from pages.gp.shared_lesson import model_code

_FIVE = {"extra": 0, "optimise": True}
_TOO_LONG = {"length": 5, "reveal": True}


def _hint(s: Learning) -> str:
    if s.plan:
        return "Drag your choice along. Tap the top chart to add a reading there."
    if not s.is_sensor:
        return "Slide the length-scale to raise the score, then see if Optimise beats you."
    return "Make the length-scale too long, reveal the truth, then optimise."


def _coverage(s: Learning) -> Answer:
    x, y = held_out(s)
    return Answer(
        100 * int(posterior_of(s, points_of(s)).observation(x).covers(y).sum()) / x.size,
        "The 95% holds only if the kernel is right. This one rules out the true curve's bends, and "
        "then grows very sure about the stiff curves that remain.",
    )


def _mark_coverage(figure: Figure, s: Learning, guess: float) -> None:
    panel, answer = figure.panels[0], _coverage(s).value
    for height, share, text, colour in (
        (0.95, guess, "your guess", Colour.GUESS),
        (0.84, answer, "caught", Colour.TRUTH),
    ):
        start, end, y = panel.x.at(0.02), panel.x.at(0.02 + 0.003 * share), panel.y.at(height)
        panel.line([start, end], [y, y], colour, width=8)
        panel.label(end, y, f"{text}: {plain(share)}%", colour, "right")


def _maths(s: Learning) -> str:
    posterior = posterior_of(s, points_of(s))
    planning = r"""
One more reading at $z$ lowers the variance of $f(x)$ by $c(x, z)^2 / (c(z, z) + \sigma^2)$, where
$c$ is the posterior covariance. The lower panel adds that up across the chart.
"""
    return rf"""
Averaged over every function that the prior allows, the {posterior.x.size} observations are jointly
normal, with the prior mean $m$ and covariance $A = K + \sigma^2 I$. Their log density is the
**log marginal likelihood**, which is minus the sum of two costs. At your sliders' values:

$$
\text{{misfit}} = \tfrac12 (y - m)^\top A^{{-1}} (y - m)
$$

$$
\text{{flexibility}} = \tfrac12 \log \det(2\pi A)
$$

$$
-({tex(posterior.misfit)}) - ({tex(posterior.complexity)})
= {tex(posterior.log_marginal_likelihood)}
$$

A stiff kernel pays in misfit; one that could have explained anything pays in flexibility. That
cost depends on the units of $y$ and can be negative, so only differences on the same data count.

**Optimise** tries a grid of length-scales, finds the best amplitude and noise for each, and closes
in on the highest peaks. A period, and the length-scale of a sum's added part, stay as you set them.
{planning if s.plan else ""}
**It assumes** that the kernel's family suits the data. The band then treats the chosen values as
known, which tends to make it too narrow when data are few.

**It fails** when the best value lies on a bound, when several peaks tell different stories, and
beyond the data, which no check here tests. Neighbouring held-out points tend to miss together, so
even a sound model's coverage varies around 95%. Hiding one point at a time flatters an optimised
model a little, because the search saw them all.
"""


def _script(s: Learning) -> str:
    points = points_of(s)
    values, optimised = s.hyperparameters, s.optimise and points.x.size > 0
    if optimised:
        *_, optimum = searching(s, points)
        values = optimum.best
    scoring = 'results["log_marginal_likelihood"] = gp.log_marginal_likelihood_value_'
    return code(
        "import numpy as np\nfrom scipy import optimize, stats\n" + model_code(s, points, values),
        "results = {}\nz = stats.norm.ppf(0.975)",
        _climbing_code(s) if optimised else scoring * bool(points.x.size),
        _checking_code(s, points.x.size) if s.reveal else "",
        _planning_code(s) if s.plan else "",
    )


def _climbing_code(s: Learning) -> str:
    return f"""
        # The values above are where the page's search ended. A fresh climb gets no higher.
        bounds = np.array({[list(ends) for ends in zip(*search_bounds(s), strict=True)]})
        climb = optimize.minimize(
            lambda logs: -model(*np.exp(logs)).log_marginal_likelihood_value_,
            np.log([length, amplitude, noise]),
            bounds=np.log(bounds),
        )
        results["log_marginal_likelihood"] = -climb.fun
        results |= {{"length_scale": length, "amplitude": amplitude, "noise": noise}}
        """


def _checking_code(s: Learning, count: int) -> str:
    if s.is_sensor:
        x, y = map(array_code, held_out(s))
        return code(
            f"x_fresh = {x}\ny_fresh = {y}",
            """
            mean, sd = gp.predict(inputs(x_fresh), return_std=True)
            results["held_out_coverage"] = np.mean(abs(y_fresh - mean) <= z * np.hypot(sd, noise))

            grid = np.linspace(0, 10, 101)
            truth = 2 * np.sin(grid) + 0.3 * grid
            mean, sd = gp.predict(inputs(grid), return_std=True)
            results["truth_coverage"] = np.mean(abs(truth - mean) <= z * sd)
            """,
        )
    leaving_one_out = """
        # Each point's error and variance when it is left out, without refitting.
        precision = np.linalg.inv(gp.kernel_(inputs(x)) + noise**2 * np.eye(x.size))
        variance = 1 / precision.diagonal()
        error = variance * (precision @ (y - prior_mean))
        results["held_out_coverage"] = np.mean(abs(error) <= z * np.sqrt(variance))
        """
    return leaving_one_out if count else ""


def _planning_code(s: Learning) -> str:
    return f"""
        places = np.append(np.linspace({s.units.x.low}, {s.units.x.high}, {PLACES}), {s.at})
        _, c = gp.predict(inputs(places), return_cov=True)
        removed = (c[:, :-1] ** 2).sum(axis=1) / (c.diagonal() + noise**2) / c[:-1, :-1].trace()
        results |= {{"variance_removed": removed[-1], "most_variance_removed": removed[:-1].max()}}
        """


VIEW = View(
    slug="learn",
    title="Learn",
    hint=_hint,
    settings=Learning,
    draw=learning,
    examples={
        "Confidently wrong: too long": _TOO_LONG,
        "Needlessly vague: too short": {"length": 0.2, "reveal": True},
        "The wrong kernel, optimised": {"kernel": "linear", "optimise": True, "reveal": True},
        "Five readings, amplitude stuck at 1": _FIVE
        | {"amplitude": 1, "hold": "amplitude", "bounds": "tight"},
        "Five readings, noise known": _FIVE | {"hold": "noise", "bounds": "tight"},
        "Five readings, all three free": _FIVE,
        "Where would you measure next?": {"extra": 0, "plan": True},
        "Real data: Apple's share price": {
            "data": "shares",
            "kernel": "matern32",
            "optimise": True,
            "reveal": True,
        },
    },
    prediction=Prediction(
        id="gp-coverage",
        prompt=(
            "Stretch the length-scale from 1.5 to **6**, and the band gets narrower. What share of "
            "50 fresh readings will its 95% band for a new observation catch?"
        ),
        label="Readings caught",
        scale=(0, 100, 1),
        unit="%",
        settings={"length": 6, "reveal": True},
        answer=_coverage,
        mark=_mark_coverage,
        confronts="narrow-is-right",
    ),
    steps=[
        Step(
            "Make it too stiff",
            _TOO_LONG,
            "The band is narrow and says 95%, yet it catches under half of the fresh readings. "
            "The map could have warned you without the truth: your sliders are far off the peak.",
            confronts="narrow-is-right",
        ),
        Step(
            "Optimise",
            _TOO_LONG | {"optimise": True},
            "The search sees only the 20 observations, never the truth. It shortens the "
            "length-scale and finds a noise SD near the true 0.15, and the band catches most "
            "values again.",
        ),
        Step(
            "Ask too much of five points",
            _FIVE | {"reveal": True},
            "The noise SD slides to its lower bound, far below the true 0.15: a curve can pass "
            "exactly through five points. They cannot pin down all three **hyperparameters**: "
            "the length-scale, the amplitude and the noise SD.",
        ),
        Step(
            "Hold the amplitude at 1",
            _FIVE | {"amplitude": 1, "hold": "amplitude", "bounds": "tight", "reveal": True},
            "Readings reach 4, which an amplitude of 1 cannot explain, so the search blames noise "
            "and runs into the upper bound. The mean at x = 7 is 2.52, where the truth is 3.41.",
        ),
        Step(
            "Choose the next reading",
            {"extra": 0, "plan": True},
            "Drag your choice along. A reading beside an old one adds little. The best place is "
            "well inside the unknown stretch, not at the chart's edge, since a reading informs "
            "both sides. Tap the top chart to add one there: where is the best place now?",
        ),
    ],
    maths=_maths,
    script=_script,
)
