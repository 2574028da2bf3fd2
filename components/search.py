"""Finding a view by a term that it teaches."""

import difflib
import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple
from urllib.parse import parse_qsl

from components.catalogue import CATALOGUE, Concept
from components.terms import TERMS
from components.views import View

# Applied to the query and the index alike, so the result need not be a real word.
_SPELLINGS = (
    (r"[\u0300-\u036f]|['’]s\b|['’]", ""),
    (r"χ2|chi\W?squared", "chi square"),
    (r"(?<=[iy])z", "s"),
    (r"our", "or"),
    (r"center", "centre"),
    (r"(?<=\w\w[^s\W])s\b", ""),
)
_FILLERS = {"a", "an", "and", "are", "for", "how", "in", "is", "of", "the", "to", "what"}


class Entry(NamedTuple):
    """One name of a term, and where it is taught."""

    name: str
    concept: Concept
    view: View[Any]
    query: str = ""


def words(text: str) -> list[str]:
    """Without regard to case, accents, hyphens, plurals or American spelling."""
    text = unicodedata.normalize("NFKD", text).casefold()
    for pattern, replacement in _SPELLINGS:
        text = re.sub(pattern, replacement, text)
    return re.findall(r"[^\W_]+", text)


def search(text: str) -> list[Entry]:
    """The best entry for each view that has one, best first. The last word may be unfinished."""
    asked = words(text)
    ranked = [
        (rank, entry)
        for entry, named, titled in _index()
        if asked and (rank := _rank(asked, named, titled)) is not None
    ]
    best: dict[tuple[str, str], Entry] = {}
    for _, entry in sorted(ranked, key=lambda pair: pair[0]):
        best.setdefault((entry.concept.path, entry.view.slug), entry)
    return list(best.values())


def nearest(text: str) -> str:
    """The term that a misspelt or wordy query most likely means, if any."""
    asked = words(text)
    names = {" ".join(named): entry.name for entry, named, _ in reversed(_index())}
    close = difflib.get_close_matches(" ".join(asked), names, n=1, cutoff=0.8)
    within = (name for name in names if f" {name} " in f" {' '.join(asked)} ")
    return names.get(close[0] if close else max(within, key=len, default=""), "")


def _rank(asked: list[str], named: list[str], titled: list[str]) -> int | None:
    joined = "".join(asked)
    if joined in ("".join(named), "".join(word for word in named if word not in _FILLERS)):
        return 0
    if any("".join(named[start:]).startswith(joined) for start in range(len(named))):
        return 1
    # "Welch t test" is a term and the title of its page.
    *whole, last = [word for word in asked if word not in _FILLERS] or asked
    for rank, known in (2, named), (3, named + titled):
        is_covered = set(whole) <= set(known) and any(word.startswith(last) for word in known)
        if is_covered and (rank == 2 or (set(asked) - set(titled)) & set(named)):
            return rank
    return None


def _entries() -> Iterator[Entry]:
    """The pages' titles, then the terms."""
    yield from (Entry(each.title, each, each.lesson.views[0]) for each in CATALOGUE.values())
    for link, terms in TERMS.items():
        path, _, query = link.partition("?")
        concept = CATALOGUE[path]
        view = concept.lesson.view(dict(parse_qsl(query))["view"])
        assert view is not None
        yield from (Entry(name, concept, view, query) for name in re.split(", | = ", terms))


@cache
def _index() -> list[tuple[Entry, list[str], list[str]]]:
    """Each entry with its words, and those of its page's title."""
    return [(entry, words(entry.name), words(entry.concept.title)) for entry in _entries()]
