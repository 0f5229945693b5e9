"""Users' text stays text in what we write, for our reader and for another."""

import pytest
import yaml
from hypothesis import example, given, settings
from hypothesis import strategies as st

from game.reading.reader import read_document
from game.reading.writer import block

AWKWARD = st.text("ay1e #:,-'\"“”[&!?\t\n\r\x85\xa0\u2028\ufeff\x07\u200d😀", max_size=6)


@settings(derandomize=True, deadline=None, max_examples=200)
@given(text=AWKWARD | st.text(st.characters(exclude_categories=["Cs"])))
@example("“Ada”")
@example("No")
@example("a\n---\nb")
def test_any_text_reads_back(tmp_path_factory, text):
    values = {"alone": text, "listed": [text, text], "groups": [{"name": text}]}
    path = tmp_path_factory.getbasetemp() / "written.yaml"
    path.write_text(block(values), encoding="utf-8")
    assert yaml.safe_load(path.read_bytes()) == values
    fields = read_document(path).fields(values)
    assert fields["alone"].text() == text
    assert [item.text() for item in fields["listed"].items("")] == [text, text]


@pytest.mark.parametrize(
    ("name", "written"),
    [("Зоя", "Зоя"), ("😀", "'😀'"), ("y", "'y'"), ("1e3", "'1e3'"), ("a\ud800", "a\ufffd")],
)
def test_a_name_is_written_as_it_reads_and_in_quotes_if_any_reader_could_mistake_it(name, written):
    assert block({"players": (name, "Bo")}) == f"players: [{written}, Bo]\n"
