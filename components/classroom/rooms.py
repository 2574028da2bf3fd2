"""Opening, joining and looking into a room, and answering in it.

Every change starts by updating the room's own row. That checks the rules and takes the lock in one
statement, so processes that share a store cannot disagree.
"""

import secrets
import time
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

import sqlalchemy as sa

from components.classroom import limits, store
from components.classroom.codes import device_in, new_code, new_secret
from components.classroom.limits import Refused
from components.classroom.rounds import Round
from components.classroom.store import ANSWERS, MEMBERS, ROOMS, ROUNDS

Result = list[float]
# Of the latest round.
Stage = Literal["none", "open", "revealed"]

NO_SUCH_ROOM = "No class has that code. Check it against the screen; the class may also have ended."
TOO_LATE = "That question has closed, so your answer was not counted."
ANSWERED = "This device has answered already."


@dataclass(frozen=True)
class Room:
    """As much of a room as one device may know."""

    code: str
    channel: str
    signal: str
    is_teacher: bool
    locked: bool
    members: int
    place: str
    sendings: int
    stage: Stage
    round: Round | None = None
    answered: int = 0
    # The whole class's, in this round and in the last asking of the same question.
    results: list[Result] = field(default_factory=list)
    earlier: list[Result] = field(default_factory=list)
    # This member's own.
    seed: int = 0
    moves: str = ""
    result: Result | None = None

    @property
    def steps(self) -> int:
        """How often the teacher has acted. Unlike their signal, it holds still as people arrive."""
        return int(self.signal.partition(".")[0])


def signal_of(steps: int, arrivals: int, *, teacher: bool) -> str:
    return f"{steps}.{arrivals}" if teacher else str(steps)


def open_room(secret: str, address: str) -> str:
    limits.spend(limits.NEW_ROOMS, "new classes from this network", address)
    code = new_code()
    with store.engine().begin() as db:
        db.execute(ROOMS.delete().where(~is_alive()))
        count = db.execute(sa.select(sa.func.count()).select_from(ROOMS)).scalar_one()
        if count >= limits.MOST_ROOMS:
            raise Refused(f"This server already has {limits.MOST_ROOMS:,} classes, its limit.")
        teacher = device_in(code, secret)
        db.execute(
            ROOMS.insert(),
            {"code": code, "channel": new_secret(), "teacher": teacher, "used_at": time.time()},
        )
    return code


def join(code: str, secret: str, address: str) -> None:
    """A device that is in the room already stays as it is, even if the room is locked."""
    limits.spend(limits.JOINS, "people joining from this network", address)
    _check_guesses(address)
    device = device_in(code, secret)
    if store.exists():
        with store.engine().begin() as db:
            if room := touch(db, code, arrivals=ROOMS.c.arrivals + 1):
                if room.teacher != device and _seed_of(db, code, device) is None:
                    _admit(db, room, device)
                return
    limits.RATES.hit(limits.WRONG_CODES, "wrong codes", address)
    raise Refused(NO_SUCH_ROOM)


def look(code: str, secret: str) -> Room | None:
    """None if the room is gone, or was never this device's."""
    if not store.exists():
        return None
    device = device_in(code, secret)
    with store.engine().connect() as db:
        room = db.execute(sa.select(ROOMS).where(ROOMS.c.code == code, is_alive())).first()
        if room is None:
            return None
        is_teacher = secrets.compare_digest(room.teacher, device)
        seed = 0 if is_teacher else _seed_of(db, code, device)
        if seed is None:
            return None
        details = {} if room.stage == "none" else _round_details(db, room, device, is_teacher)
    signal = signal_of(room.steps, room.arrivals, teacher=is_teacher)
    standing = room.locked, room.members, room.place, room.sendings, room.stage
    return Room(code, room.channel, signal, is_teacher, *standing, seed=seed, **details)


def answer(room: Room, secret: str, move: int, result: Sequence[float] | None) -> None:
    """Add a move to those that `room` shows. The last one comes with its result."""
    assert room.round is not None
    limits.spend(limits.ACTIONS, "actions", secret)
    device, number = device_in(room.code, secret), room.round.number
    made = {"moves": f"{room.moves}{move}", "result": result and [float(x) for x in result]}
    with store.engine().begin() as db:
        is_open = (ROOMS.c.rounds == number) & (ROOMS.c.stage == "open")
        if not touch(db, room.code, is_open, arrivals=ROOMS.c.arrivals + int(result is not None)):
            raise Refused(TOO_LATE)
        if _seed_of(db, room.code, device) is None:
            raise Refused("Only those who have joined the class can answer.")
        own = _own_answer(room.code, number, device)
        before = db.execute(sa.select(ANSWERS).where(own)).first()
        if before is None:
            db.execute(
                ANSWERS.insert(), {"code": room.code, "round": number, "device": device, **made}
            )
        elif before.result is None and before.moves == room.moves:
            db.execute(ANSWERS.update().where(own).values(made))
        else:
            raise Refused(ANSWERED)


def counters(channels: Collection[str]) -> dict[str, tuple[int, int]]:
    """The steps and arrivals of those of these rooms that still exist."""
    if not store.exists():
        return {}
    wanted = sa.select(ROOMS.c.channel, ROOMS.c.steps, ROOMS.c.arrivals)
    with store.engine().connect() as db:
        rows = db.execute(wanted.where(ROOMS.c.channel.in_(channels), is_alive()))
        return {channel: (steps, arrivals) for channel, steps, arrivals in rows}


def delete_idle() -> None:
    if store.exists():
        with store.engine().begin() as db:
            db.execute(ROOMS.delete().where(~is_alive()))


def is_alive() -> sa.ColumnElement[bool]:
    return ROOMS.c.used_at > time.time() - 3600 * limits.IDLE_HOURS


def touch(db: sa.Connection, code: str, *rules: sa.ColumnElement[bool], **changes: object) -> Any:
    """Change and lock the room's row if the rules hold, and return it."""
    update = ROOMS.update().where(ROOMS.c.code == code, is_alive(), *rules)
    return db.execute(update.values(used_at=time.time(), **changes).returning(ROOMS)).first()


def round_of(row: Any) -> Round:
    return Round(row.kind, row.link, row.question, row.seed, row.asking, row.number)


def _check_guesses(address: str) -> None:
    if not limits.RATES.test(limits.WRONG_CODES, "wrong codes", address):
        raise limits.too_many(limits.WRONG_CODES, "wrong codes from this network")


def _admit(db: sa.Connection, room: Any, device: str) -> None:
    if room.locked:
        raise Refused("The teacher has locked this class, so nobody new can join.")
    if room.members >= limits.MOST_MEMBERS:
        raise Refused(f"This class is full: it has {limits.MOST_MEMBERS} members.")
    db.execute(
        MEMBERS.insert(), {"code": room.code, "device": device, "seed": secrets.randbits(62)}
    )
    touch(db, room.code, members=ROOMS.c.members + 1)


def _seed_of(db: sa.Connection, code: str, device: str) -> int | None:
    member = (MEMBERS.c.code == code) & (MEMBERS.c.device == device)
    return db.scalar(sa.select(MEMBERS.c.seed).where(member))


def _own_answer(code: str, number: int, device: str) -> sa.ColumnElement[bool]:
    return (ANSWERS.c.code == code) & (ANSWERS.c.round == number) & (ANSWERS.c.device == device)


def _round_details(db: sa.Connection, room: Any, device: str, is_teacher: bool) -> dict[str, Any]:
    latest = (ROUNDS.c.code == room.code) & (ROUNDS.c.number == room.rounds)
    row = db.execute(sa.select(ROUNDS).where(latest)).first()
    if row is None:  # The class has ended since the room's row was read.
        return {}
    asked = round_of(row)
    details: dict[str, Any] = {"round": asked}
    if own := db.execute(
        sa.select(ANSWERS).where(_own_answer(room.code, asked.number, device))
    ).first():
        details |= {"moves": own.moves, "result": own.result}
    is_revealed = room.stage == "revealed"
    if is_revealed or is_teacher:
        results = _results(db, room.code, asked.number)
        details["answered"] = len(results)
        if is_revealed or asked.kind == "pool":
            details["results"] = results
    if is_revealed and asked.asking > 1:
        details["earlier"] = _results(db, room.code, asked.number - 1)
    return details


def _results(db: sa.Connection, code: str, number: int) -> list[Result]:
    """In an order that says nothing of who answered when."""
    given = (ANSWERS.c.code == code) & (ANSWERS.c.round == number) & ANSWERS.c.result.is_not(None)
    return list(db.scalars(sa.select(ANSWERS.c.result).where(given).order_by(ANSWERS.c.device)))
