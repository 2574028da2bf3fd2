"""How large and how busy class rooms may be. A full lecture hall behind one address fits."""

from limits import RateLimitItem, parse
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

MOST_ROOMS = 2000
MOST_MEMBERS = 500
MOST_ROUNDS = 200
IDLE_HOURS = 24

# For each address.
NEW_ROOMS = parse("60/hour")
JOINS = parse("3000/minute")
WRONG_CODES = parse("600/minute")
# For each device.
ACTIONS = parse("120/minute")

# Addresses are held here only, in memory, until their window ends.
RATES = FixedWindowRateLimiter(MemoryStorage())


class Refused(Exception):
    """The message says why, in words fit for a learner."""


def spend(limit: RateLimitItem, what: str, who: str) -> None:
    if not RATES.hit(limit, what, who):
        raise too_many(limit, what)


def too_many(limit: RateLimitItem, what: str) -> Refused:
    return Refused(f"Too many {what}: the limit is {limit}. Wait a little, then try again.")
