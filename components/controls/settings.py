"""A view's settings: texts from a link, a widget or a gesture, checked and turned into values."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import (
    TYPE_CHECKING,
    Any,
    ClassVar,
    Generic,
    Literal,
    Self,
    TypeAlias,
    TypeVar,
    overload,
)

if TYPE_CHECKING:
    from components.data.table import Table

T = TypeVar("T")
# A fixed value, or a function of the other settings.
Rule: TypeAlias = T | Callable[[Any], T]
# Beside the chart, folded under "More settings", or under "Your data".
Place = Literal["main", "more", "data"]


def follow(rule: Rule[T], settings: Settings) -> T:
    return rule(settings) if callable(rule) else rule


class OutOfRange(ValueError):
    def __init__(self, rule: str, nearest: object) -> None:
        super().__init__(rule)
        self.nearest = nearest


@dataclass(frozen=True)
class Gesture:
    """What the pointer did on the chart, in data coordinates."""

    kind: Literal["move", "add", "remove", "paint"]
    handle: int = 0
    path: tuple[tuple[float, float], ...] = ()


@dataclass(kw_only=True, eq=False)
class Control(Generic[T]):
    """One setting. Its attribute name on the `Settings` class is its name in the link."""

    help: str | None = None
    place: Rule[Place] = "main"
    # A control that does not apply is neither shown nor written to the link.
    when: Rule[bool] = True
    # A control that is not enabled cannot be worked, but keeps its value and its place in the link.
    enabled: Rule[bool] = True
    # Goes back to its default when one of these controls is set.
    resets_on: tuple[str, ...] = ()

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    @overload
    def __get__(self, settings: None, owner: type) -> Self: ...
    @overload
    def __get__(self, settings: Settings, owner: type) -> T: ...
    def __get__(self, settings: Settings | None, owner: type) -> Self | T:
        if settings is None:
            return self
        # Read on first use, so that a control's bounds may depend on any other control.
        value: T = settings.read(self)
        vars(settings)[self.name] = value
        return value

    def initial(self, settings: Settings) -> T:
        raise NotImplementedError

    def parse(self, text: str, settings: Settings) -> T:
        """Raise ValueError with the rule, worded to follow "it must be"."""
        raise NotImplementedError

    def format(self, value: T) -> str:
        return str(value)

    def after(self, gesture: Gesture, settings: Settings) -> T:
        """The value that a gesture on the chart leads to."""
        raise ValueError(f"{self.name} takes no gestures")


class Settings:
    """Subclass it with one `Control` attribute for each setting; an instance holds the values.

    `given` keeps the texts that were set and found valid; the rest take their defaults.
    """

    controls: ClassVar[dict[str, Control[Any]]] = {}

    def __init_subclass__(cls) -> None:
        # A view's own controls come before those it inherits, on screen and in the link.
        names = (name for parent in cls.__mro__ for name in vars(parent))
        cls.controls = {
            name: control for name in names if isinstance(control := getattr(cls, name), Control)
        }

    def __init__(
        self,
        texts: Mapping[str, object] | None = None,
        *,
        own: Table | None = None,
        clamp: bool = False,
        moment: float = 1.0,
    ) -> None:
        self.own = own
        # How far the latest draw has come on its way into the pile, from 0 to 1.
        self.moment = moment
        self.problems: dict[str, str] = {}
        self._clamp = clamp
        self.given = {
            name: self._text(name, value)
            for name, value in (texts or {}).items()
            if name in self.controls and value is not None
        }
        self._read_all()
        if self.problems:  # A default may have been chosen for a text that was then dropped.
            self._read_all()

    def _read_all(self) -> None:
        for name in self.controls:
            vars(self).pop(name, None)
        for name in self.controls:
            getattr(self, name)

    def read(self, control: Control[T]) -> T:
        if control.name not in self.given:
            return control.initial(self)
        try:
            value = control.parse(self.given[control.name], self)
        except ValueError as error:
            if not (self._clamp and isinstance(error, OutOfRange)):
                del self.given[control.name]
                self.problems[control.name] = str(error)
                return control.initial(self)
            value = control.parse(self._text(control.name, error.nearest), self)
        self.given[control.name] = control.format(value)
        return value

    def change(self, changes: Mapping[str, object]) -> Self:
        """New settings with some values set, or put back to their defaults by None."""
        kept = {
            name: text
            for name, text in self.given.items()
            if changes.keys().isdisjoint(self.controls[name].resets_on)
        }
        changed = type(self)({**kept, **changes}, own=self.own, clamp=True)
        if knock_on := changed.knock_on(self):
            changed = type(self)({**kept, **knock_on, **changes}, own=self.own, clamp=True)
        return changed

    def knock_on(self, before: Self) -> Mapping[str, object]:
        """Override to move other controls along with a change from `before`."""
        return {}

    def drop_workings(self) -> None:
        """Empty the cached properties, which may hold copies of somebody's own data."""
        for name in list(vars(self)):
            if isinstance(getattr(type(self), name, None), cached_property):
                del vars(self)[name]

    def shown(self) -> dict[str, Control[Any]]:
        return {name: each for name, each in self.controls.items() if follow(each.when, self)}

    def text(self, name: str) -> str:
        return self.controls[name].format(getattr(self, name))

    def _text(self, name: str, value: object) -> str:
        return value if isinstance(value, str) else self.controls[name].format(value)
