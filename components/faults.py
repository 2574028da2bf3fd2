"""Logging a fault without logging anybody's data."""

import logging
import traceback

_log = logging.getLogger(__name__)


def log_fault(culprit: str, error: Exception) -> None:
    """Say where it happened, but not the message, which may quote somebody's data."""
    where = "".join(traceback.format_tb(error.__traceback__))
    _log.error("%s raised %s:\n%s", culprit, type(error).__name__, where)
