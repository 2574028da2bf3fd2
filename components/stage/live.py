"""The live routes. They call a view without a Streamlit rerun, and keep no state.

A request carries the settings in full, so it works whatever became of the visitor's session.
"""

import time
from collections.abc import AsyncIterator, Iterator
from dataclasses import dataclass
from typing import Any

import orjson
from anyio import CapacityLimiter, to_thread
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse

from components.catalogue import CATALOGUE
from components.controls import Draws, Gesture, Settings
from components.controls.basic import parse_number
from components.controls.drawn import LARGEST_COORDINATE
from components.data import OWN
from components.data.own import EXPIRED, own_table
from components.faults import log_fault
from components.links import without_own_data
from components.scene import Scene
from components.stage.class_marks import ClassMarks
from components.stage.picture import encode, picture
from components.views import Lesson, View

MOST_REQUEST_BYTES = 96_000
_LONGEST_STROKE = 200

# Animations and long work share one thread, a step at a time, so they cannot crowd out sliders.
_FOREGROUND = CapacityLimiter(2)
_BACKGROUND = CapacityLimiter(1)
_QUEUE_TOO_LONG_TO_ANIMATE = 4

_MALFORMED = (KeyError, TypeError, ValueError, AttributeError, IndexError)


@dataclass(frozen=True)
class Order:
    """What the browser asks to see."""

    lesson: Lesson
    view: View[Any]
    settings: Settings
    present: bool
    guess: float | None
    marks: ClassMarks | None
    refusal: str = ""

    @classmethod
    def read(cls, body: dict[str, Any]) -> "Order":
        """Nothing from the browser is trusted: every value passes its control's own checks."""
        lesson = CATALOGUE[body["page"]].lesson
        view = lesson.view(body["view"])
        if view is None:
            raise ValueError("no such view")
        texts = {name: str(text) for name, text in body["texts"].items()}
        own, refusal = own_table(body.get("own", "")), ""
        if own is None and texts.get("data") == OWN:
            texts, refusal = without_own_data(view.settings, texts), EXPIRED
            body = {"present": body.get("present")}  # The move was meant for data that are gone.
        settings = view.settings(texts, own=own, clamp=True)
        if "value" in body:
            settings = settings.change({body["control"]: str(body["value"])})
        elif "gesture" in body:
            held = [settings.controls[name] for name in body["control"].split()]
            gesture = _gesture(body["gesture"])
            try:
                settings = settings.change({c.name: c.after(gesture, settings) for c in held})
            except ValueError as error:
                refusal = str(error)
        guess = body.get("guess")
        if guess is not None:
            guess = parse_number(str(guess), *view.prediction.scale[:2])
        marks = ClassMarks.read(body["marks"], view) if body.get("marks") else None
        return cls(lesson, view, settings, bool(body.get("present")), guess, marks, refusal)

    def message(self, scene: Scene, milliseconds: int = 0) -> bytes:
        extras: dict[str, Any] = {"present": self.present, "guess": self.guess, "marks": self.marks}
        shown = picture(self.lesson, self.view, self.settings, scene, **extras)
        return encode({**shown, "note": self.refusal or shown["note"], "hold": milliseconds})

    def first(self) -> bytes:
        return self.message(self.view.first(self.settings))

    def sequence(self, draws_before: int | None) -> Iterator[bytes]:
        """The frames that lead up from an earlier number of draws, then each ever fuller scene."""
        if draws_before is not None:
            yield from self._frames(draws_before)
        for scene in self.view.scenes(self.settings):
            yield self.message(scene)

    def _frames(self, before: int) -> Iterator[bytes]:
        settings = self.settings
        for name, control in settings.shown().items():
            if not isinstance(control, Draws) or not 0 <= before < getattr(settings, name):
                continue
            for frame in control.frames(before, getattr(settings, name)):
                texts = {**settings.given, name: frame.draws}
                still = self.view.settings(texts, own=settings.own, moment=frame.moment)
                scene = self.view.first(still)
                if scene.progress < 1:
                    return
                yield self.message(scene, frame.milliseconds)


def _gesture(fields: dict[str, Any]) -> Gesture:
    path = tuple((float(x), float(y)) for x, y in fields["path"][-_LONGEST_STROKE:])
    if not path or not all(abs(part) <= LARGEST_COORDINATE for point in path for part in point):
        raise ValueError("a gesture needs a place on the chart")
    return Gesture(fields["kind"], int(fields.get("handle", 0)), path)


async def one_picture(request: Request) -> Response:
    """The first scene for some settings, after an optional slider value or gesture."""
    content, start = await request.body(), time.perf_counter()
    response = await to_thread.run_sync(_answer, content, limiter=_FOREGROUND)
    # With its wait in the queue: the stage sends less while this is high.
    response.headers["Server-Timing"] = f"view;dur={1000 * (time.perf_counter() - start):.0f}"
    return response


def _answer(content: bytes) -> Response:
    try:
        order = Order.read(orjson.loads(content))
    except _MALFORMED:
        return Response(status_code=400)
    try:
        return Response(order.first(), media_type="application/json")
    except Exception as error:
        log_fault("A view", error)
        return Response(status_code=500)


async def many_pictures(request: Request) -> Response:
    """An animation or long work, as a stream. The work stops when the browser hangs up."""
    try:
        body = orjson.loads(await request.body())
        order = await to_thread.run_sync(Order.read, body, limiter=_FOREGROUND)
        before = None if body.get("before") is None else int(body["before"])
    except _MALFORMED:
        return Response(status_code=400)
    if _BACKGROUND.statistics().tasks_waiting >= _QUEUE_TOO_LONG_TO_ANIMATE:
        before = None
    messages = order.sequence(before)

    async def events() -> AsyncIterator[bytes]:
        try:
            while message := await to_thread.run_sync(next, messages, b"", limiter=_BACKGROUND):
                yield b"data: " + message + b"\n\n"
        except Exception as error:
            log_fault("A view", error)

    # Neither Streamlit nor a proxy holds back an event stream in order to compress it.
    headers = {"X-Accel-Buffering": "no"}
    return StreamingResponse(events(), media_type="text/event-stream", headers=headers)
