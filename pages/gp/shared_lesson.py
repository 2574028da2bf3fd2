"""The model as the maths and the scripts of every view write it."""

from components.export import array_code, code
from components.figures.scatter import Scatter
from components.wording import tex
from pages.gp.model import Modelled
from stats_engine.gp_fit import Hyperparameters

_SHAPES = {
    "rbf": r"e^{-d^2/2L^2}",
    "matern32": r"\left(1 + \tfrac{\sqrt3 d}{L}\right) e^{-\sqrt3 d/L}",
    "matern52": r"\left(1 + \tfrac{\sqrt5 d}{L} + \tfrac{5d^2}{3L^2}\right) e^{-\sqrt5 d/L}",
    "periodic": r"e^{-2\sin^2(\pi d/p)\,/\,(2\pi L/p)^2}",
    "linear": r"\left(1 + \tfrac{(x-c)(x'-c)}{L^2}\right)",
}
_SOURCES = {
    "rbf": "kernels.RBF(L)",
    "matern32": "kernels.Matern(L, nu=1.5)",
    "matern52": "kernels.Matern(L, nu=2.5)",
    "periodic": "kernels.ExpSineSquared(2 * np.pi * L / period, period)",
    "linear": "L**-2 * kernels.DotProduct(L)",
}


def kernel_maths(s: Modelled) -> str:
    first, _, second = s.kernel.partition("-")
    formula = "k(x, x') = a^2 " + _SHAPES[first].replace("L", r"\ell ")
    values = [
        rf"amplitude $a = {tex(s.amplitude, 3)}$",
        rf"length-scale $\ell = {tex(s.length, 3)}$",
    ]
    if second:
        added = _SHAPES[second].replace("L", r"\ell_2")
        formula = (
            rf"\begin{{aligned}} {formula.replace('=', '&=')} \\ &+ a^2 {added} \end{{aligned}}"
        )
        values.append(rf"second length-scale $\ell_2 = {tex(s.long, 3)}$")
    if "periodic" in s.kernel:
        values.append(f"period $p = {tex(s.period, 3)}$")
    if "linear" in s.kernel:
        values.append(f"pivot $c = {tex(s.units.centre)}$")
    if s.kernel != "linear":
        values.append("distance $d = |x - x'|$")
    return f"$$\n{formula}\n$$\n\nwith {', '.join(values[:-1])} and {values[-1]}."


def model_code(s: Modelled, points: Scatter, values: Hyperparameters) -> str:
    """Source that defines the data, `model(length, amplitude, noise)` and `inputs(x)`."""
    first, _, second = s.kernel.partition("-")
    parts = [_SOURCES[first].replace("L", "length")]
    if second:
        parts.append(_SOURCES[second].replace("L", "long"))
    settings = [
        f"length, amplitude, noise = {', '.join(map(repr, values))}",
        f"prior_mean, centre = {s.units.prior_mean}, {s.units.centre}",
        f"period = {s.period}" * ("periodic" in s.kernel),
        f"long = {s.long}" * bool(second),
    ]
    return code(
        "from sklearn.gaussian_process import GaussianProcessRegressor, kernels",
        f"x = {array_code(points.x)}\ny = {array_code(points.y)}",
        "\n".join(filter(None, settings)),
        f"""
        def inputs(x):
            return np.reshape(x, (-1, 1)) - centre

        def model(length, amplitude, noise):
            shape = {" + ".join(parts)}
            # With the noise in alpha, predict() is about the function, not a new observation.
            gp = GaussianProcessRegressor(amplitude**2 * shape, alpha=noise**2, optimizer=None)
            return gp.fit(inputs(x), y - prior_mean) if x.size else gp

        gp = model(length, amplitude, noise)
        """,
    )
