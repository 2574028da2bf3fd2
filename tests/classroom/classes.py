"""A class, worked without a browser."""

from dataclasses import dataclass

from components.catalogue import CATALOGUE
from components.classroom import rooms
from components.classroom.lectern import Lectern
from components.classroom.rounds import Round

COIN = CATALOGUE["coin"]
GUESS = Round.predict(COIN, COIN.lesson.views[0].asking["coin-five-or-more"])
HALL = "one address"


@dataclass
class Student:
    code: str
    secret: str

    def join(self):
        rooms.join(self.code, self.secret, HALL)
        return self

    def look(self):
        return rooms.look(self.code, self.secret)

    def answer(self, value):
        room = self.look()
        rooms.answer(room, self.secret, 0, room.round.checked(value))

    def move(self, move):
        room = self.look()
        turn = room.round.turn_after(room.seed, room.moves, move)
        rooms.answer(room, self.secret, move, None if turn.choices else turn.result)
        return turn


def start(size=0):
    lectern = Lectern(rooms.open_room("teacher", HALL), "teacher")
    return lectern, [Student(lectern.code, f"student {n}").join() for n in range(size)]


def seen_by(lectern):
    return rooms.look(lectern.code, lectern.secret)
