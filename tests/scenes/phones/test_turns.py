"""Phones take turns, and none waits long."""

from scenes.phones.turns import Turns

FRAME = 1 / 60
PHONES = [f"phone{number}" for number in range(1, 13)]


def served_in(turns, frames, speaking=(), is_busy=False):
    return [phone for _ in range(frames) for phone in turns.take(FRAME, PHONES, speaking, is_busy)]


def test_twelve_frames_serve_each_of_twelve_phones_once():
    assert sorted(served_in(Turns(), 12)) == sorted(PHONES)


def test_a_long_frame_serves_them_all():
    assert sorted(Turns().take(0.2, PHONES, (), is_busy=False)) == sorted(PHONES)


def test_a_phone_that_speaks_goes_first_even_in_a_busy_frame_or_a_rest():
    turns = Turns()
    last = served_in(turns, 12)[-1]
    turns.rest()
    assert served_in(turns, 1, speaking=[last], is_busy=True) == [last]
    assert served_in(turns, 1) == []


def test_neither_chatter_nor_a_busy_table_keeps_a_silent_phone_waiting_for_long():
    turns = Turns()
    served_in(turns, 12)
    assert set(served_in(turns, 45, speaking=PHONES[:6], is_busy=True)) == set(PHONES)


def test_silent_phones_sit_out_a_short_busy_spell():
    turns = Turns()
    served_in(turns, 1)
    turns.take(0.5, (), (), is_busy=False)  # so that all of them are long overdue
    assert served_in(turns, 8, is_busy=True) == []
    assert served_in(turns, 3, is_busy=True)
