"""The ways to make an interval, as every view of this page names and judges them."""

from components.wording import beside, level
from stats_engine import Estimate, Interval
from stats_engine.mean_coverage import Method

NAMES: dict[Method, str] = {
    "percentile": "percentile",
    "basic": "basic",
    "bca": "BCa",
    "bootstrap-t": "bootstrap-t",
    "t": "t",
}
# A difference is put into words only if it is this many Monte Carlo errors.
ERRORS_TO_BE_SURE = 3
_CLOSE = 0.01


def heading(method: Method) -> str:
    """The name, to start a label or a sentence. The t of the t interval stays small."""
    name = NAMES[method]
    return name if method == "t" else name[0].upper() + name[1:]


def figure_name(method: Method, figure: str) -> str:
    """A name for `Scene.numbers` and the scripts, such as bootstrap_t_low."""
    return f"{method.replace('-', '_')}_{figure}"


def verdict(covered: Estimate, confidence: float) -> str:
    """Coverage against the level, in words that the luck of the simulation cannot overturn."""
    gap = covered.value - confidence
    if abs(gap) < min(_CLOSE, (1 - confidence) / 5):  # At 99%, one point doubles the misses.
        return f"close to the promised {level(confidence)}"
    if abs(gap) < ERRORS_TO_BE_SURE * covered.error:
        return f"within luck of the promised {level(confidence)}"
    return f"{'short of' if gap < 0 else 'more than'} the promised {level(confidence)}"


def exact_span(interval: Interval) -> str:
    """An interval with no Monte Carlo error can bear one digit more than a simulated one."""
    spread = interval.width / 10 / (max(map(abs, interval)) or 1)  # Equally many at both ends.
    return " to ".join(beside(end, spread * abs(end)) for end in interval)
