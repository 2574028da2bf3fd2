"""Reading new data and putting them to use."""

import logging
import threading
import traceback
from collections.abc import Mapping
from contextlib import nullcontext

from components.data.reader import Reading, Report, Source, read
from components.frame.visit import Visitor

# A big file needs several times its size while it is read, so big files take turns.
_BIG = 100_000
_ONE_AT_A_TIME = threading.Lock()
_log = logging.getLogger(__name__)


def take_in(visitor: Visitor, source: Source, answers: Mapping[str, str] | None = None) -> None:
    """What was pasted or typed stays in its box until it has been put to use."""
    try:
        with _ONE_AT_A_TIME if len(source.content) > _BIG else nullcontext():
            reading = read(source, answers)
    except Exception as error:  # Streamlit would log the message, which may quote the data.
        where = "".join(traceback.format_tb(error.__traceback__))
        _log.error("The reader raised %s:\n%s", type(error).__name__, where)
        reading = Reading(
            None, Report({}), refusal="These data could not be read. Try a plain CSV."
        )
    if visitor.use_own(reading):
        visitor.holding.turn += 1
