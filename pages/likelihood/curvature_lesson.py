"""What goes with the Curvature view: examples, a prediction, steps, the maths and the script."""

from components.export import code
from components.figures import Colour, Figure
from components.teaching import Answer, Prediction, Step
from components.views import View
from components.wording import level, plain, tex
from pages.likelihood.curvature import Curvature, curvature
from stats_engine.likelihood import drop_for
from stats_engine.tails import critical_value

_RARE = {"n": 10, "truth": 0.15, "seed": 2}


def _width(s: Curvature) -> Answer:
    return Answer(
        s.fit.interval().width,
        "Each toss adds its own curvature, so 25 times the tosses make the top about 25 times as "
        "sharp. Width goes with the **square root** of that: a fifth, not a twenty-fifth.",
    )


def _mark_width(figure: Figure, s: Curvature, guess: float) -> None:
    panel, best = figure.panels[0], s.fit.best
    panel.bracket(best - guess / 2, best + guess / 2, -3.1, Colour.GUESS, width=3)
    panel.label(best, -3.2, f"your guess: {plain(guess)}", Colour.GUESS, "below")


def _maths(s: Curvature) -> str:
    se, confidence = s.fit.se, s.level / 100
    z = tex(critical_value(confidence), 3)
    here = (
        rf"= \frac{{1}}{{\sqrt{{{tex(se**-2)}}}}} = {tex(se)}" if se else r"\quad\text{(none here)}"
    )
    return rf"""
Near its top $\hat\theta$, a log-likelihood $\ell$ is close to a parabola. How sharply it bends,
$-\ell''(\hat\theta)$, is its **curvature**, also called the observed information:

$$
\text{{SE}} = \frac{{1}}{{\sqrt{{-\ell''(\hat\theta)}}}} {here}
$$

The log-likelihood is a sum over the observations, so its curvature grows in step with $n$, and the
standard error falls as $1/\sqrt n$.

The parabola's {level(confidence)} interval, or **Wald interval**, is
$\hat\theta \pm {z}\,\text{{SE}}$. At its ends the parabola has fallen by
${z}^2 / 2 = {tex(drop_for(confidence), 3)}$. The **likelihood interval** cuts the real hill at that
same depth, so it can be lopsided, and never leaves the possible values.

**It assumes** the model, and a sample large enough for the hill to be nearly a parabola.

**It fails** with few observations, and when the top is at or near an edge. For a normal mean, it
treats the SD as known, so it is narrower than the t interval.
"""


def _script(s: Curvature) -> str:
    least, most = (f"{limit:g}".replace("inf", "np.inf") for limit in s.kind.model.limits)
    curved = "x.size * information(best, x.std())"
    if s.model == "t":
        curved = "(slope(0.9999 * best, x) - slope(1.0001 * best, x)) / (0.0002 * best)"
    return code(
        s.script,
        f"""
        least, most = {least}, {most}  # The values that are searched.
        cut = log_likelihood(best, x) - stats.norm.ppf({0.5 + s.level / 200}) ** 2 / 2
        results = {{"best": best}}
        if least < best < most:
            results["se"] = ({curved}) ** -0.5

        # Walk down each side of the hill until it is below the cut, then close in.
        for name, side, edge in ("low", -1, least), ("high", 1, most):
            near, step = min(best, most), side * results.get("se", 1 / x.size)
            while log_likelihood(far := np.clip(near + step, least, most), x) > cut and far != edge:
                near, step = far, 2 * step
            if log_likelihood(far, x) > cut:
                results[name] = np.inf if far > 1 else far
            else:
                above = lambda theta: np.tanh(log_likelihood(theta, x) - cut)
                results[name] = optimize.brentq(above, near, far, xtol=1e-10 * abs(step))
        results = {{name: value for name, value in results.items() if value < np.inf}}
        """,
    )


VIEW = View(
    slug="curvature",
    title="Curvature",
    hint=lambda s: (
        "Slide n up: more data make the hill sharper."
        if s.simulated
        else "Slide the level: a deeper cut takes in more values."
    ),
    settings=Curvature,
    draw=curvature,
    examples={
        "Degrees of freedom from 1,000 draws": {"data": "draws"},
        "One head in ten": _RARE,
        "The SD of 15 heights": {"data": "heights", "model": "sd"},
        "Real data: malignant tumours": {"data": "tumours"},
    },
    prediction=Prediction(
        id="likelihood-width",
        prompt=(
            "With 20 tosses of this coin, the 95% interval is about 0.4 wide. How wide is it with "
            "**25 times** as many tosses?"
        ),
        label="Width with 500 tosses",
        scale=(0, 0.4, 0.005),
        settings={"n": 500},
        answer=_width,
        mark=_mark_width,
    ),
    steps=[
        Step(
            "Toss 200 times",
            {"n": 200},
            "The dashed parabola all but hides the hill, and the two intervals agree. This is why "
            "software reports an estimate and a standard error: they describe the whole hill.",
        ),
        Step(
            "See one head in ten",
            _RARE,
            "The hill is lopsided, and the parabola's interval reaches **below 0**. The likelihood "
            "interval follows the real hill, so it holds only possible values.",
        ),
        Step(
            "See no heads at all",
            {"n": 10, "truth": 0.01},
            "The estimate is 0, but the data have not shown that heads are impossible: chances up "
            "to 0.17 are still in the interval.",
            confronts="likelihood-is-belief",
        ),
        Step(
            "Ask how heavy the tails are",
            {"model": "t", "n": 40, "seed": 3},
            "The hill falls steeply to the left and hardly at all to the right, because t curves "
            "with 10 and with 1,000 degrees of freedom look much alike. Slide n to 500.",
        ),
    ],
    maths=_maths,
    script=_script,
)
