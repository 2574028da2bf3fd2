"""Paths already computed, so that the slider only has to move along one.

Each is kept weakly, by an object that lives only as long as its data. For own data that is one of
the table's columns: the store empties a table that it forgets, while a sleeping session may still
hold the table itself. So nothing kept here may refer to its owner.
"""

import threading
from collections.abc import Callable, Hashable
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

T = TypeVar("T")

MOST_OWNERS, MOST_EACH = 64, 16
_kept: WeakKeyDictionary[object, dict[Hashable, Any]] = WeakKeyDictionary()
_lock = threading.Lock()


def recall(owner: object, key: Hashable) -> Any:
    """What was kept, or None. Asking makes it the last to be dropped."""
    with _lock:
        if key not in _kept.get(owner, ()):
            return None
        mine = _kept[owner] = _kept.pop(owner)
        mine[key] = mine.pop(key)
        return mine[key]


def keep(owner: object, key: Hashable, value: T) -> T:
    with _lock:
        mine = _kept[owner] = _kept.pop(owner, {})
        mine[key] = value
        if len(mine) > MOST_EACH:
            del mine[next(iter(mine))]
        for oldest in list(_kept)[:-MOST_OWNERS]:
            del _kept[oldest]
    return value


def once(owner: object, key: Hashable, compute: Callable[[], T]) -> T:
    found = recall(owner, key)
    return keep(owner, key, compute()) if found is None else found
