"""Stored games with their expected positions: the worked examples, and games of every kind."""

from pathlib import Path

import pytest
import yaml

from game.rules import Phase, legal_moves
from game.storage.records import IllegalRecord, read_transcripts

FOLDER = Path(__file__).parents[2] / "data" / "conformance"


def cases():
    for path in sorted(FOLDER.glob("*.yaml")):
        documents = yaml.load_all(path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
        for number, (transcript, document) in enumerate(
            zip(read_transcripts(path), documents, strict=True), 1
        ):
            yield pytest.param(transcript, document["expect"], id=f"{path.stem}-{number}")


@pytest.mark.parametrize(("transcript", "expect"), list(cases()))
def test_a_record_gives_what_it_expects(transcript, expect):
    if "move" in expect:
        with pytest.raises(IllegalRecord) as refusal:
            transcript.state()
        assert refusal.value.move == expect["move"]
        return
    state = transcript.record().state()
    assert expect == {
        "phase": state.phase,
        "player": None if state.phase is Phase.OVER else state.player,
        "legal": sorted(map(str, legal_moves(state))),
        "row": list(map(str, state.row)),
        "bank": len(state.bank),
        "piles": list(map(len, state.piles)),
        "out": sorted(state.out),
        "winners": list(state.winners()),
    }
