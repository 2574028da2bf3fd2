"""The statistics behind Samplewise: numbers in, frozen results out.

Import from the module of the topic, such as `stats_engine.coin`. A bad argument raises
`ValueError`; data that have no valid answer raise its subclass `NoAnswer`.
"""

from stats_engine.checks import NoAnswer
from stats_engine.results import Estimate, Interval

__all__ = ["Estimate", "Interval", "NoAnswer"]
