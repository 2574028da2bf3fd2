"""Reading new data and putting them to use."""

import threading
from collections.abc import Mapping
from contextlib import nullcontext

from components.data.reader import Reading, Report, Source, read
from components.faults import log_fault
from components.frame.visit import Visitor

# A big file needs several times its size while it is read, so big files take turns.
_BIG = 100_000
_ONE_AT_A_TIME = threading.Lock()


def take_in(visitor: Visitor, source: Source, answers: Mapping[str, str] | None = None) -> None:
    """What was pasted or typed stays in its box until it has been put to use."""
    try:
        with _ONE_AT_A_TIME if len(source.content) > _BIG else nullcontext():
            reading = read(source, answers)
    except Exception as error:  # Streamlit would log the message, which may quote the data.
        log_fault("The reader", error)
        reading = Reading(
            None, Report({}), refusal="These data could not be read. Try a plain CSV."
        )
    if visitor.use_own(reading):
        visitor.holding.turn += 1
