"""The ways to break an assumption, each at a strength from 0 to 100%."""

from components.controls import Slider
from components.controls.settings import Rule
from stats_engine.linear_model import LinearModel

# The model's option for each flaw, and its value at full strength.
_AT_FULL_STRENGTH = {
    "curve": ("bend", 30),
    "fan": ("fan", 3),
    "skew": ("skew", 1.2),
    "dependence": ("dependence", 0.9),
}


def strength_slider(when: Rule[bool]) -> Slider:
    return Slider("Strength of the flaw", 0.0, 100.0, default=70.0, step=5, unit="%", when=when)


def flawed(model: LinearModel, flaw: str, strength: float) -> LinearModel:
    if flaw not in _AT_FULL_STRENGTH:
        return model
    option, full = _AT_FULL_STRENGTH[flaw]
    return LinearModel(model.intercept, model.slope, model.noise, **{option: full * strength / 100})
