"""Numbers as a reading writes them."""

import math

from stats_engine import Estimate
from stats_engine.results import Array

MONTE_CARLO = "± is the Monte Carlo error: the luck of this simulation."


def number(value: float, digits: int = 4) -> str:
    """At least `digits` significant digits, with thousands marked and a true minus sign."""
    if not math.isfinite(value):
        raise ValueError(f"a reading cannot show {value}")
    if value == 0:
        return "0"
    magnitude = math.floor(math.log10(abs(float(f"{value:.{digits}g}"))))
    if -5 < magnitude < 13:
        text = f"{value:,.{max(0, digits - 1 - magnitude)}f}"
    else:
        mantissa, exponent = f"{value:.{digits - 1}e}".split("e")
        text = f"{mantissa}e{int(exponent)}"
    return text.replace("-", "−")


def plain(value: float) -> str:
    """A figure that is exact as it stands, such as a setting: 0.5, not 0.5000."""
    return f"{value + 0:,.10g}".replace("-", "−")


def signed(value: float, digits: int = 4) -> str:
    return ("+" if value > 0 else "") + number(value, digits)


def beside(value: float, spread: float) -> str:
    """A value with enough digits that a change of a tenth of `spread` shows."""
    ratio = abs(value) / spread if spread > 0 else 0
    return number(value, min(15, max(4, math.ceil(math.log10(max(ratio, 1))) + 2)))


def interval(low: float, high: float) -> str:
    return f"{beside(low, high - low)} to {beside(high, high - low)}"


def percent(share: float, digits: int = 3) -> str:
    """A share that is not certain never reads as 100%."""
    text = number(100 * share, digits)
    if share < 1 and text.startswith("100"):
        return f"over {100 - 10.0 ** (2 - digits):g}%"
    return f"{text}%"


def level(share: float) -> str:
    """A chosen level, such as 95% or 97.5%."""
    return f"{plain(100 * share)}%"


def chance(p: float) -> str:
    """A probability on its own. One too small for a float is still not 0."""
    return "< 1e−300" if p < 1e-300 else "1" if p == 1 else number(p, 4 if p >= 0.01 else 3)


def p_text(p: float) -> str:
    """ "p = 0.4531", or "p < 1e−300"."""
    text = chance(p)
    return f"p {text}" if text.startswith("<") else f"p = {text}"


def with_error(estimate: Estimate) -> str:
    """A simulated figure ± its Monte Carlo standard error."""
    value, error = estimate
    text = beside(value, 10 * error)
    needs_exponent = "e" in text and (abs(value) > 1 or "e" in number(error))
    if needs_exponent or error <= 1e-12 * max(1, abs(value)):
        return f"{text} ± {number(error, 2)}"
    # Both end at the same place, which is no further than the error's third digit.
    first_digit = -math.floor(math.log10(error))
    written = first_digit + 1 if "e" in text else len(text.partition(".")[2])
    decimals = max(0, first_digit, min(written, first_digit + 2))
    return f"{round(value, decimals) + 0:,.{decimals}f} ± {error:,.{decimals}f}".replace("-", "−")


def percent_with_error(share: Estimate) -> str:
    decimals = 1 if share.error >= 0.001 else 2
    return f"{100 * share.value:.{decimals}f}% ± {100 * share.error:.{decimals}f}"


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def first_few(values: Array, most: int = 8) -> str:
    listed = ", ".join(plain(float(f"{value:.4g}")) for value in values[:most])
    return f"{listed} and {values.size - most:,} more" if values.size > most else listed


def shortened(text: str, most: int = 30) -> str:
    text = " ".join(text.split())
    return text if len(text) <= most else f"{text[: most - 1]}…"


def sentences(*parts: object) -> str:
    """Join the parts that apply, each written as `condition and "A sentence."`."""
    return " ".join(part for part in parts if isinstance(part, str) and part)


def tex(value: float, digits: int = 4) -> str:
    """A number inside a formula."""
    mantissa, _, exponent = number(value, digits).replace("−", "-").partition("e")
    mantissa = mantissa.replace(",", "{,}")
    return rf"{mantissa} \times 10^{{{exponent}}}" if exponent else mantissa


def as_text(text: str) -> str:
    """Somebody's own words, made safe to place in Markdown: one line, shown as typed."""
    # The invisible word joiner stops Streamlit from making links, icons and arrows of them.
    return "".join(
        character if character.isalnum() or character == " " else f"&#{ord(character)};\u2060"
        for character in " ".join(text.split())
    )
