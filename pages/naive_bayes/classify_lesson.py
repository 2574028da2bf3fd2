"""What goes with the Classify view: examples, a prediction, steps, the maths and the script."""

from components.export import array_code, code
from components.teaching import Answer, Prediction, Step
from components.views import View
from components.wording import as_text, tex
from pages.naive_bayes.classify import Classifying, classifying, likelihoods
from pages.naive_bayes.marks import belief, mark_share
from pages.naive_bayes.training import TEST_SHARE

_IRIS = "petal-length,petal-width,sepal-length,sepal-width"
_WINES = (
    "alcohol,flavanoids,malic,ash,alkalinity,magnesium,phenols,nonflavanoids,proanthocyanins,"
    "colour,hue,absorbance,proline"
)
_BORDER = {"x": 44, "y": 192}


def _top_posterior(s: Classifying) -> Answer:
    return Answer(
        100 * float(s.model.first(2).posterior(s.point).max()),
        "All three likelihoods are tiny, but the posteriors must add up to 100%, so the least bad "
        "fit takes nearly everything. “None of these” is not one of the classes.",
    )


def _maths(s: Classifying) -> str:
    posterior = s.model.first(2).posterior(s.point)[0]
    best = int(posterior.argmax())
    factors = [s.model.priors[best], *(row[best] for row in likelihoods(s))]
    product = r" \times ".join(tex(each, 3) if each else r"\text{almost 0}" for each in factors)
    return rf"""
Each class $c$ gets a score: its prior, times one likelihood for each feature.

$$
P(c \mid x) \propto P(c) \prod_j f(x_j \mid c)
$$

For the star and {as_text(s.training.names[best])}, the score is

$$
{product}
$$

Divided by the sum of all the classes' scores, that is {belief(posterior[best])}.

The prior is the class's share of the {s.training.split.train.size:,} training rows, unless you
multiply its odds. For a measurement, the likelihood is the height of a normal curve, so it can
exceed 1:

$$
f(x \mid c) = \frac{{1}}{{\sqrt{{2\pi\sigma_c^2}}}} \, e^{{-(x - \mu_c)^2 / 2\sigma_c^2}}
$$

The mean and variance are the class's own, by maximum likelihood, so the variance divides by $n$.
As in scikit-learn, a billionth of the largest feature variance is added to it. Each ellipse holds
95% of its class, according to the model. For a category, the likelihood is its share of the class,
after adding 1 to every count so that no class is ruled out.

Of each class, 30% is held out. Those test rows play no part in the fit, and the interval for the
accuracy is Wilson's. A row's **claim** is its largest posterior.

**It assumes** that within each class the features are independent, and the measurements normal.
That is why no ellipse can tilt.

**It fails** on a case from none of the classes, and its posteriors are often too extreme when
features repeat each other.
"""


def _script(s: Classifying) -> str:
    fit = s.training
    columns = ",\n".join(array_code(column) for column in fit.points.T)
    return code(
        """
        import numpy as np
        from scipy.special import softmax
        from sklearn.model_selection import train_test_split
        from sklearn.naive_bayes import CategoricalNB, GaussianNB
        """,
        f"X = np.column_stack([\n{columns},\n])\ny = {array_code(fit.classes)}.astype(int)",
        f"""
        categories = {fit.categories}  # How many each feature has; 0 for a measurement.
        X, X_test, y, y_test = train_test_split(
            X, y, test_size={TEST_SHARE}, stratify=y, random_state={s.seed}
        )
        weights = np.bincount(y).astype(float)
        weights[{s.rarest}] *= {s.odds}
        largest = max((X[:, j].var() for j, k in enumerate(categories) if not k), default=0)


        def posterior(points):
            # Rows may stop short: a feature that is unknown has no factor.
            score = np.log(weights)
            for j, values in enumerate(np.transpose(points)):
                if categories[j]:
                    model = CategoricalNB(min_categories=categories[j], fit_prior=False)
                else:
                    equal = np.full(weights.size, 1 / weights.size)
                    model = GaussianNB(priors=equal, var_smoothing=1e-9 * largest / X[:, j].var())
                score = score + model.fit(X[:, [j]], y).predict_log_proba(values[:, None])
            return softmax(score, axis=1)


        results = {{f"posterior_{{i + 1}}": p for i, p in enumerate(posterior([{s.point}])[0])}}
        results["test_accuracy"] = np.mean(posterior(X_test).argmax(axis=1) == y_test)
        results["average_claim"] = posterior(X_test).max(axis=1).mean()
        """,
    )


VIEW = View(
    slug="classify",
    title="Classify",
    hint="The star is a new case. Drag it from one class to another.",
    settings=Classifying,
    draw=classifying,
    examples={
        "Iris: all 4 features, 30% held out": {"data": "iris", "features": _IRIS, "tested": True},
        "Wine: all 13 features, 30% held out": {
            "data": "wines",
            "features": _WINES,
            "tested": True,
            "seed": 0,
        },
        "Iris sepals: classes that overlap": {
            "data": "iris",
            "features": "sepal-length,sepal-width",
        },
        "Penguins: a category as a feature": {"features": "bill,island"},
        "Tumours: one size, measured twice": {"data": "tumours", "features": "radius,perimeter"},
    },
    prediction=Prediction(
        id="naive-bayes-stranger",
        prompt=(
            "A bird has a 62 mm bill and a 168 mm flipper, unlike any penguin in the data. What "
            "posterior does the model give to the likeliest of the three species?"
        ),
        label="Largest posterior",
        scale=(33, 100, 1),
        unit="%",
        settings={"x": 62, "y": 168},
        answer=_top_posterior,
        mark=mark_share,
        confronts="sure-means-typical",
    ),
    steps=[
        Step(
            "Use one feature",
            {"features": "bill", "x": 47},
            "Each species has a normal curve, and its height under the star is the likelihood. A "
            "47 mm bill all but rules out Adelie, but could be either of the others.",
        ),
        Step(
            "Multiply in a second",
            {"x": 47, "y": 218},
            "The same bill, with a 218 mm flipper. Each row of the table gains a factor, and only "
            "Gentoo fits both.",
        ),
        Step(
            "Stand near a border",
            _BORDER,
            "The likelihoods, multiplied, favour Chinstrap. But Adelie is over twice as common, "
            "and wins. Raise the **prior odds**: the border moves, though no curve does.",
            confronts="likelihood-decides",
        ),
        Step(
            "Test it on rows it has not seen",
            {"tested": True},
            "The mistakes are ringed. Press **New split** a few times: test accuracy is an "
            "estimate, which changes with the rows held out.",
        ),
        Step(
            "Measure the same thing twice",
            {"data": "tumours", "features": "radius,perimeter"},
            "Radius all but fixes perimeter, so the dots lie along a line, which upright ellipses "
            "cannot follow. The evidence is counted twice, and the average claim outruns the "
            "accuracy.",
        ),
    ],
    maths=_maths,
    script=_script,
)
