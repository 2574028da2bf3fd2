"""The ways to make an interval, as every view of this page names them."""

from components.wording import beside
from stats_engine import Interval
from stats_engine.mean_coverage import Method

NAMES: dict[Method, str] = {
    "percentile": "percentile",
    "basic": "basic",
    "bca": "BCa",
    "bootstrap-t": "bootstrap-t",
    "t": "t",
}


def heading(method: Method) -> str:
    """The name, to start a label or a sentence. The t of the t interval stays small."""
    name = NAMES[method]
    return name if method == "t" else name[0].upper() + name[1:]


def figure_name(method: Method, figure: str) -> str:
    """A name for `Scene.numbers` and the scripts, such as bootstrap_t_low."""
    return f"{method.replace('-', '_')}_{figure}"


def exact_span(interval: Interval) -> str:
    """An interval with no Monte Carlo error can bear one digit more than a simulated one."""
    return " to ".join(beside(end, interval.width / 10) for end in interval)
