"""Links are the public interface: a view and its settings, written as a query string."""

from collections.abc import Mapping
from typing import Any
from urllib.parse import urlencode

from components.controls import Settings
from components.data import OWN, Table
from components.views import Lesson, View

_FRAME_PARAMETERS = ("view", "present")
_MOST_NOTICES = 5


def read_link(
    lesson: Lesson, parameters: Mapping[str, str], own: Table | None = None
) -> tuple[View[Any], Settings, list[str]]:
    """The view and settings that a link names, and a notice for each part that was dropped."""
    problems: dict[str, str] = {}
    view = lesson.view(parameters.get("view", lesson.views[0].slug))
    if view is None:
        view = lesson.views[0]
        problems["view"] = f"one of {', '.join(each.slug for each in lesson.views)}"
    if parameters.get("present", "0") not in ("0", "1"):
        problems["present"] = "0 or 1"
    settings = view.settings(parameters, own=own)
    problems.update(settings.problems)

    notices = []
    if parameters.get("data") == OWN and "data" in problems:
        del problems["data"]
        notices.append(
            "This link was made with somebody's own data, which a link does not carry. "
            "You are seeing the page's own example instead."
        )
    for name, rule in problems.items():
        given = _shortened(parameters[name])
        notices.append(f"The link's {name} = {given} was left out: it must be {rule}.")
    notices += [
        f"The link's {_shortened(name)} was left out: this view has no such setting."
        for name in parameters
        if name not in (*settings.controls, *_FRAME_PARAMETERS)
    ]
    return view, settings, notices[:_MOST_NOTICES]


def address_query(lesson: Lesson, view: View[Any], settings: Settings, *, present: bool) -> str:
    """For the address bar: only what has been set."""
    parameters = {} if view is lesson.views[0] else {"view": view.slug}
    parameters |= {name: text for name, text in _public(settings).items() if name in settings.given}
    return _query(parameters | ({"present": "1"} if present else {}))


def share_query(view: View[Any], settings: Settings) -> str:
    """For sharing: every value, so that a later change of default cannot alter the link."""
    return _query({"view": view.slug, **_public(settings)})


def _public(settings: Settings) -> dict[str, str]:
    """Whatever hangs on somebody's own data, such as columns and moved points, stays out."""
    private = settings.given.get("data") == OWN
    return {
        name: text
        for name, control in settings.shown().items()
        if not (private and "data" in control.resets_on) and (text := settings.text(name))
    }


def _query(parameters: Mapping[str, str]) -> str:
    return urlencode(parameters, safe=":,")


def _shortened(text: str) -> str:
    return text if len(text) <= 24 else f"{text[:24]}…"
