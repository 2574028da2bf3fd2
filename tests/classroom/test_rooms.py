"""The rules of a room. tests/browser/cluster runs these against PostgreSQL too."""

import io
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pandas as pd
import pytest
import sqlalchemy as sa

from components.classroom import limits, rooms, store
from components.classroom.codes import read_code, spelt
from components.classroom.lectern import Lectern
from components.classroom.limits import Refused
from components.classroom.rounds import Round
from tests.classroom.classes import COIN, GUESS, HALL, Student, seen_by, start


def everything_stored(code):
    with store.engine().connect() as db:
        tables = store.ROOMS, store.MEMBERS, store.ROUNDS, store.ANSWERS
        return [row for each in tables for row in db.execute(each.select().filter_by(code=code))]


def test_a_code_is_read_however_it_is_typed():
    lectern, _ = start()
    assert read_code(f" {spelt(lectern.code).lower()} ") == lectern.code


def test_a_device_counts_once_and_a_locked_room_still_takes_it_back():
    lectern, (student,) = start(1)
    lectern.lock(True)
    student.join()
    with pytest.raises(Refused, match="locked"):
        Student(lectern.code, "late").join()
    assert seen_by(lectern).members == 1


def test_guesses_stay_on_the_server_until_the_reveal():
    lectern, (first, second) = start(2)
    lectern.ask(GUESS)
    first.answer(40)
    assert (seen_by(lectern).answered, seen_by(lectern).results) == (1, [])
    assert (first.look().result, second.look().result, second.look().results) == ([40], None, [])
    assert b"40" not in lectern.results_csv()
    lectern.reveal(seen_by(lectern).round)
    assert second.look().results == seen_by(lectern).results == [[40]]
    with pytest.raises(Refused, match="closed"):
        second.answer(22)


def test_answers_sent_at_once_and_twice_over_count_once_each():
    lectern, students = start(30)
    lectern.ask(GUESS)
    before = [student.look() for student in students]

    def send(position):
        with suppress(Refused):
            rooms.answer(before[position], students[position].secret, 0, [position])

    with ThreadPoolExecutor(12) as threads:
        list(threads.map(send, sorted(2 * list(range(30)))))
    lectern.reveal(seen_by(lectern).round)
    assert sorted(seen_by(lectern).results) == [[position] for position in range(30)]


def test_an_answer_to_an_earlier_question_is_not_given_to_the_next():
    lectern, (student,) = start(1)
    lectern.ask(GUESS)
    asleep = student.look()
    lectern.ask(GUESS.again())
    with pytest.raises(Refused, match="closed"):
        rooms.answer(asleep, student.secret, 0, [5])


@pytest.mark.parametrize("value", [-1, 101, float("nan"), "7", None, [1]])
def test_only_what_was_on_offer_is_taken(value):
    for asked in GUESS, Round.check(COIN, COIN.lesson.questions[0].__name__):
        with pytest.raises(Refused):
            asked.checked(value)


def test_asking_again_keeps_the_numbers_and_pairs_the_answers():
    lectern, students = start(3)
    lectern.ask(Round.check(COIN, COIN.lesson.questions[0].__name__))
    first = students[0].look().round
    right = first.posed[1].index(first.posed[0].right)
    for student in students:
        student.answer((right + 1) % 3)
    lectern.ask(first.again())
    assert {student.look().round.prompt for student in students} == {first.prompt}
    students[0].answer(right)
    lectern.reveal(seen_by(lectern).round)
    assert (len(seen_by(lectern).earlier), seen_by(lectern).results) == (3, [[right]])
    table = pd.read_csv(io.BytesIO(lectern.results_csv()))
    assert table[["asking", "right"]].values.tolist() == [[1, 0]] * 3 + [[2, 1]]
    assert sorted(table.participant[:3]) == [1, 2, 3]


def test_only_the_teacher_controls_a_room_and_rooms_cannot_see_each_other():
    lectern, (student,) = start(1)
    other = Lectern(rooms.open_room("another teacher", HALL), "another teacher")
    lectern.ask(GUESS)
    for secret in student.secret, other.secret:
        usurper = Lectern(lectern.code, secret)
        for action in usurper.end, usurper.put_away, usurper.results_csv:
            with pytest.raises(Refused, match="not yours"):
                action()
    assert rooms.look(lectern.code, other.secret) is None
    assert rooms.look(other.code, student.secret) is None
    assert (seen_by(other).round, seen_by(other).members) == (None, 0)
    with pytest.raises(Refused, match="joined"):
        rooms.answer(student.look(), other.secret, 0, [1])


def test_answers_and_arrivals_do_not_wake_the_other_students():
    lectern, (first, second) = start(2)
    lectern.ask(GUESS)
    before = second.look().signal, seen_by(lectern).signal
    first.answer(1)
    Student(lectern.code, "late").join()
    assert second.look().signal == before[0]
    assert seen_by(lectern).signal != before[1]


def test_no_secret_or_address_is_stored_and_ending_deletes_the_rest():
    lectern, (student,) = start(1)
    lectern.ask(GUESS)
    student.answer(3)
    stored = everything_stored(lectern.code)
    assert len(stored) == 4
    assert not any(text in repr(stored) for text in (HALL, student.secret, "'teacher'"))
    lectern.end()
    assert (everything_stored(lectern.code), student.look()) == ([], None)


def test_an_idle_room_is_deleted(monkeypatch):
    lectern, _ = start(1)
    now = time.time()
    monkeypatch.setattr(time, "time", lambda: now + 3600 * (limits.IDLE_HOURS - 1))
    rooms.delete_idle()
    assert seen_by(lectern)
    monkeypatch.setattr(time, "time", lambda: now + 3600 * (limits.IDLE_HOURS + 1))
    rooms.delete_idle()
    assert everything_stored(lectern.code) == []


def test_a_full_hall_behind_one_address_fits_even_with_a_typo_each():
    lectern, _ = start()
    for number in range(limits.MOST_MEMBERS):
        with pytest.raises(Refused, match="No class has that code"):
            Student("WRONG", str(number)).join()
        Student(lectern.code, str(number)).join()
    with pytest.raises(Refused, match="full"):
        Student(lectern.code, "one more").join()


def test_after_too_many_wrong_codes_even_the_right_one_waits():
    lectern, _ = start()
    limits.RATES.hit(limits.WRONG_CODES, "wrong codes", HALL, cost=limits.WRONG_CODES.amount)
    with pytest.raises(Refused, match="wrong codes"):
        Student(lectern.code, "guesser").join()
    rooms.join(lectern.code, "somebody else", "another address")
    assert seen_by(lectern).members == 1


def test_a_store_from_a_later_release_is_left_alone(tmp_path, monkeypatch):
    address = f"sqlite:///{tmp_path}/later.sqlite"
    with sa.create_engine(address).begin() as db:
        db.exec_driver_sql("CREATE TABLE schema_version (version INTEGER)")
        db.exec_driver_sql("INSERT INTO schema_version VALUES (99)")
    monkeypatch.setenv(store.SETTING, address)
    with pytest.raises(store.StoreFault, match="99"):
        start()
