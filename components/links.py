"""Links are the public interface: a view and its settings, written as a query string."""

from collections.abc import Mapping
from typing import Any, TypeVar
from urllib.parse import urlencode

from components.controls import Settings
from components.data import OWN, Table
from components.data.choices import columns_in_use, table_of
from components.data.packed import pack
from components.views import Lesson, View
from components.wording import shortened

T = TypeVar("T")

_FRAME_PARAMETERS = ("view", "present", "table")
_MOST_NOTICES = 5

DATA_NOT_IN_LINK = (
    "This link was made with somebody's own data, which it does not carry. "
    "You are seeing the page's example instead."
)
DATA_SPOILT = (
    "The data in this link cannot be read; the link may have been cut short. "
    "You are seeing the page's example instead."
)


def read_link(
    lesson: Lesson,
    parameters: Mapping[str, str],
    own: Table | None = None,
    lacking: str = DATA_NOT_IN_LINK,
) -> tuple[View[Any], Settings, list[str]]:
    """The view and settings that a link names, and a notice for each part that was dropped."""
    problems: dict[str, str] = {}
    view = lesson.view(parameters.get("view", lesson.views[0].slug))
    if view is None:
        view = lesson.views[0]
        problems["view"] = f"one of {', '.join(each.slug for each in lesson.views)}"
    if parameters.get("present", "0") not in ("0", "1"):
        problems["present"] = "0 or 1"
    notices = []
    if parameters.get("data") == OWN and own is None:
        parameters, notices = without_own_data(view.settings, parameters), [lacking]
    settings = view.settings(parameters, own=own)
    problems.update(settings.problems)

    for name, rule in problems.items():
        given = shortened(parameters[name])
        notices.append(f"The link's {name} = {given} was left out: it must be {rule}.")
    notices += [
        f"The link's {shortened(name)} was left out: this view has no such setting."
        for name in parameters
        if name not in (*settings.controls, *_FRAME_PARAMETERS)
    ]
    return view, settings, notices[:_MOST_NOTICES]


def address_query(lesson: Lesson, view: View[Any], settings: Settings, *, present: bool) -> str:
    """For the address bar: only what has been set."""
    parameters = {} if view is lesson.views[0] else {"view": view.slug}
    parameters |= {name: text for name, text in _public(settings).items() if name in settings.given}
    return _query(parameters | ({"present": "1"} if present else {}))


def share_query(view: View[Any], settings: Settings, *, with_data: bool = False) -> str:
    """For sharing: every value, so that a later change of default cannot alter the link."""
    if with_data and (table := packed_data(settings)):
        return _query({"view": view.slug, **_written(settings), "table": table})
    return _query({"view": view.slug, **_public(settings)})


def packed_data(settings: Settings) -> str | None:
    """The own columns that the view is using, and no others, if they fit in a link."""
    table, names = table_of(settings), columns_in_use(settings)
    if table is None or settings.given.get("data") != OWN or not names:
        return None
    return pack({name: column for name, column in table.columns.items() if name in names})


def private_texts(settings: Settings) -> dict[str, str]:
    """What has been set that hangs on the data."""
    return {name: text for name, text in settings.given.items() if _hangs(type(settings), name)}


def without_own_data(kind: type[Settings], texts: Mapping[str, T]) -> dict[str, T]:
    """Columns and moved points that were meant for own data must not land on other data."""
    return {name: texts[name] for name in texts if name != "data" and not _hangs(kind, name)}


def _hangs(kind: type[Settings], name: str) -> bool:
    return name in kind.controls and "data" in kind.controls[name].resets_on


def _written(settings: Settings) -> dict[str, str]:
    return {name: text for name in settings.shown() if (text := settings.text(name))}


def _public(settings: Settings) -> dict[str, str]:
    """Whatever hangs on somebody's own data, such as columns and moved points, stays out."""
    texts = _written(settings)
    if texts.get("data") != OWN:
        return texts
    return {name: text for name, text in texts.items() if not _hangs(type(settings), name)}


def _query(parameters: Mapping[str, str]) -> str:
    return urlencode(parameters, safe=":,")
