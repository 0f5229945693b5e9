from game.play import Record
from game.rules import Move, events
from game.text.spoken import announce


def test_a_summon_that_the_ace_ends_is_said_to_have_missed():
    moves = tuple(map(Move.parse, ["last 4D", "name H", "draw AD"]))
    *_, step = Record(("Ada", "Bo"), moves=moves, first=1).steps()
    said = announce(events.AceStruck(1, busted=False), step, ("Ada", "Bo"))
    assert [message.key for message in said] == ["line.spared", "speech.event.missed"]
