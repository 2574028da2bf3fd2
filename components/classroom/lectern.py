"""What only the teacher's device may do to a room."""

from collections import defaultdict
from dataclasses import asdict, dataclass

import sqlalchemy as sa

from components.classroom import limits, store
from components.classroom.codes import device_in
from components.classroom.limits import Refused
from components.classroom.rooms import Result, round_of, touch
from components.classroom.rounds import Round
from components.classroom.store import ANSWERS, ROOMS, ROUNDS
from components.export import csv_file

_NOT_YOURS = "This class has ended, or it is not yours."


@dataclass(frozen=True)
class Lectern:
    code: str
    secret: str

    def lock(self, locked: bool) -> None:
        """Students need not hear of this, so it counts as an arrival and not as a step."""
        with store.engine().begin() as db:
            self._change(db, locked=locked, arrivals=ROOMS.c.arrivals + 1)

    def send(self, link: str) -> None:
        self._step(stage="none", **_sending(link))

    def ask(self, asked: Round) -> None:
        """A pool also takes everyone to its view."""
        sending = _sending(asked.link) if asked.kind == "pool" else {}
        with store.engine().begin() as db:
            counted = {"steps": ROOMS.c.steps + 1, "rounds": ROOMS.c.rounds + 1}
            number = self._change(db, stage="open", **counted, **sending).rounds
            if number > limits.MOST_ROUNDS:
                raise Refused(f"A class can have {limits.MOST_ROUNDS} rounds. Start a new class.")
            db.execute(ROUNDS.insert(), {**asdict(asked), "code": self.code, "number": number})

    def reveal(self, asked: Round) -> None:
        """A prediction also takes everyone to its answer."""
        sending = _sending(asked.link) if asked.kind == "predict" else {}
        self._step(ROOMS.c.rounds == asked.number, stage="revealed", **sending)

    def put_away(self) -> None:
        self._step(stage="none")

    def end(self) -> None:
        with store.engine().begin() as db:
            self._change(db)
            db.execute(ROOMS.delete().where(ROOMS.c.code == self.code))

    def results_csv(self) -> bytes:
        """Every answer, but for those to a question that is still open. A participant's number is
        the same from round to round, and follows no order of joining or answering."""
        results: dict[int, list[tuple[str, Result]]] = defaultdict(list)
        with store.engine().begin() as db:
            room = self._change(db)
            rounds = [round_of(row) for row in self._rows(db, ROUNDS, ROUNDS.c.number)]
            for row in self._rows(db, ANSWERS, ANSWERS.c.device):
                if row.result is not None:
                    results[row.round].append((row.device, row.result))
        if room.stage == "open" and rounds[-1].kind != "pool":
            rounds.pop()
        devices = sorted({device for each in results.values() for device, _ in each})
        numbers = {device: number for number, device in enumerate(devices, start=1)}
        records = [
            {"round": asked.number, "page": asked.concept.path, "question": asked.prompt}
            | {"asking": asked.asking, "participant": numbers[device], **asked.figures(result)}
            for asked in rounds
            for device, result in results[asked.number]
        ]
        header = [*dict.fromkeys(name for record in records for name in record)] or ["round"]
        return csv_file(header, ([record.get(name, "") for name in header] for record in records))

    def _rows(self, db: sa.Connection, table: sa.Table, order: sa.Column) -> sa.CursorResult:
        return db.execute(sa.select(table).where(table.c.code == self.code).order_by(order))

    def _step(self, *rules: sa.ColumnElement[bool], **changes: object) -> None:
        with store.engine().begin() as db:
            self._change(db, *rules, steps=ROOMS.c.steps + 1, **changes)

    def _change(
        self, db: sa.Connection, *rules: sa.ColumnElement[bool], **changes: object
    ) -> sa.Row:
        limits.spend(limits.ACTIONS, "actions", self.secret)
        is_ours = ROOMS.c.teacher == device_in(self.code, self.secret)
        room = touch(db, self.code, is_ours, *rules, **changes)
        if room is None:
            raise Refused(_NOT_YOURS)
        return room


def _sending(link: str) -> dict[str, object]:
    return {"place": link, "sendings": ROOMS.c.sendings + 1}
