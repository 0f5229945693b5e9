"""The one way in: encodings, syntax and limits, whatever the file is for."""

import codecs
import os
import threading

import pytest
import yaml

from game.reading import reader, text_files
from game.reading.reader import read_document, read_documents
from game.refusal import Refusal
from game.text.catalogue import read_catalogue

TEXT = "# soirée\nname: Zoë\ngroup:\n  price: 5 €\n"
READ = {"name": "Zoë", "group.price": "5 €"}


@pytest.fixture(params=["fast", "plain"], autouse=True)
def either_parser(request, monkeypatch):
    """PyYAML may be installed without its C parser."""
    if request.param == "plain":
        monkeypatch.setattr(reader, "_Parser", yaml.BaseLoader)


@pytest.fixture
def read(tmp_path):
    def read(content):
        path = tmp_path / "file.yaml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_catalogue(path)

    return read


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        (b"", "utf-8"),
        (codecs.BOM_UTF8, "utf-8"),
        (codecs.BOM_UTF16_LE, "utf-16-le"),
        (codecs.BOM_UTF16_BE, "utf-16-be"),
    ],
)
def test_every_encoding_and_line_end_gives_the_same_values_and_lines(
    read, mark, encoding, line_end
):
    assert read(mark + TEXT.replace("\n", line_end).encode(encoding)) == READ
    with pytest.raises(Refusal, match="line 5: name: this key is already on line 2"):
        read(mark + (TEXT + "name: Bo\n").replace("\n", line_end).encode(encoding))


@pytest.mark.parametrize(
    "text",
    [
        TEXT.rstrip(),
        f"---\n{TEXT}...\n",
        f"%YAML 1.1\n---\n{TEXT}---\n# nothing more\n",
        f"\t\n\t# a comment\n{TEXT}",
        "name:\xa0Zoë\ngroup:\n\xa0\xa0price: 5 €\n",
        "name: Zoë\ngroup.price:\xa05 €\n",
        '{"name": "Zo\\u00eb", "group": {"price": "5 €"}}',
        "name: !!str Zoë\ngroup: {price: '5 €'}",
    ],
)
def test_other_spellings_of_the_same_document(read, text):
    assert read(text) == READ


@pytest.mark.parametrize("text", ["", "\n\n", "# only a comment", "---\n", "\ufeff"])
def test_an_empty_file_holds_nothing(read, text):
    assert read(text) == {}


def test_values_are_never_guessed_at(read):
    words = ["No", "010", "1:30", "null", "~", "2024-01-02", "1e3", ".inf"]
    assert list(read("".join(f"{word}: {word}\n" for word in words)).items()) == [
        (word, word) for word in words
    ]


def test_an_alias_repeats_its_anchor(read):
    assert read("a: &x {b: c}\nd: *x") == {"a.b": "c", "d.b": "c"}


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("a: 1\n\tb: 2", "line 2: b: .*tab.*use spaces"),
        ("a:\n\tb: 2", "line 2: b: .*tab.*use spaces"),
        ("a:1", "line 1: a: a space is missing after the colon"),
        ("a:1\n# note\nb: 2", "line 1: a: a space is missing after the colon"),
        ("a: 1\nb:2\nc: 3", "line 2: b: a space is missing after the colon"),
        ("a:\n  b:1  # note\n  c: 2", "line 2: b: a space is missing after the colon"),
        ("a: 1\nb: !%ed%a0%80 x", "line 2: .*quotes"),
        ('a: 1\nb: "\\UFFFFFFFF"', "line 2: .*single quotes"),
        ("a = 1", "line 1: a: the colon is missing"),
        ("a: 1\nb 2\n", "line 2: b: the colon is missing"),
        ("a:\n- 1\n-2\n", "line 3: a: a space is missing after the dash"),
        ("a: 1\n  b: 2", "line 2: b: .*in line with its neighbours"),
        ('a: 1\nb: "x\nc: 2', "line 2: b: .*add the closing quote"),
        ("a: [1, 2\nb: 2", r"line 1: a: a comma or the closing \]"),
        ('a: "C:\\maps"', "line 1: a: .*single quotes"),
        ("a: %s", "line 1: a: .*put it in quotes"),
        ("a: *x", "line 1: a: .*in quotes"),
        ("a: #ff0000", "line 1: a: the value is missing"),
        ("; note\na: 1", "line 1: .*start it with #"),
        ("a: !!python/name:os.system x", "line 1: a: the tag"),
        ("a: &x {b: c}\nd: {<<: *x}", "line 2: d.<<: .*write the keys out"),
        ("a: {b: c}\na.b: d", "line 2: a.b: this key is already"),
        ("a: 1\n---\nb: 2", "line 3: a second document"),
        ("a: 1\nb: \x07", r"line 2: .*U\+0007; delete it"),
        ("a: 1".encode("utf-16-le"), "line 1: .*UTF-8"),
        ("a: 1".encode("utf-32"), "UTF-8"),
        ("a: 1".encode("utf-16")[:-1], "UTF-8"),
        (codecs.BOM_UTF8 + b"a: 1\nb: \xe9", "line 2: .*UTF-8"),
        (b"a: \x81", "line 1: .*UTF-8"),
    ],
)
def test_a_fault_is_refused_with_its_place_and_fix(read, content, message):
    with pytest.raises(Refusal, match=rf"file\.yaml.*{message}"):
        read(content)


@pytest.mark.parametrize(
    ("word", "encoding"),
    [("Zoë", "cp1252"), ("Иван", "cp1251"), ("דנה", "cp1255"), ("太郎", "shift_jis")],
)
def test_an_older_encoding_is_refused_in_a_value_and_harmless_in_a_comment(read, word, encoding):
    comments = f"# {word}\na: b  # {word}\nc: {{d: 1,  # {word}\n  e: 2}}\n"
    assert read(comments.encode(encoding)) == {"a": "b", "c.d": "1", "c.e": "2"}
    for spelling in ("f: {}", "f: '{} # x'", "{}: f", "f: &{} x", "f: |\n  #{}", "f: !{} x"):
        with pytest.raises(Refusal, match=r"line 5: .*not UTF-8 text; save the file .* in UTF-8"):
            read((comments + spelling.format(word)).encode(encoding))


def test_a_tab_after_a_colon_is_a_space_or_is_named(read):
    text = "a:\t1\t# one\nb: {c:\t2,\td: 3}"
    if reader._Parser is yaml.BaseLoader:
        with pytest.raises(Refusal, match=r"line 1: a: .*tab.*use spaces"):
            read(text)
    else:
        assert read(text) == {"a": "1", "b.c": "2", "b.d": "3"}


def test_a_control_character_in_a_comment_is_harmless(read):
    assert read("a: b  # \x07\x1a") == {"a": "b"}


def test_the_replacement_character_is_text_like_any_other(read):
    assert read("a: \ufffd") == {"a": "\ufffd"}


@pytest.mark.parametrize(
    ("typed", "items"),
    [
        ("Ann, Bob", ["Ann", "Bob"]),
        ("Mary Ann ,Bob,", ["Mary Ann", "Bob"]),
        ("No, 007, O'Neil", ["No", "007", "O'Neil"]),
        ("太郎、花子", ["太郎", "花子"]),
        ("Ann,\n  Bob", ["Ann", "Bob"]),
        ("Ann", ["Ann"]),
        ('"Pedals, Inc."', ["Pedals, Inc."]),
        ("Ann, Bob\n  Cy", None),
        ("Ann, Bob and Cy", None),
        ("Ann, Bob; Cy", None),
        ("Ann,, Bob", None),
        ("Ann, Player #2, Cy", None),
        ("Ann, Bob #friends", ["Ann", "Bob"]),
        ('Ann, "Bob, Jr"', None),
        ('"Ann", "Bob"', None),
        ("Ann, Bob]", None),
        ("off", None),
    ],
)
def test_a_list_needs_no_brackets_unless_it_is_unclear(tmp_path, typed, items):
    def read():
        (tmp_path / "file.yaml").write_text(f"a: {typed}", encoding="utf-8")
        node = read_document(tmp_path / "file.yaml").fields(["a"])["a"]
        return [item.text() for item in node.items("[one, two]")]

    if items:
        assert read() == items
    else:
        with pytest.raises(Refusal, match=r"line 1: a: .*\[.?one"):
            read()


LAUGHS = "a0: &a0 [x, x, x, x]\n" + "".join(
    f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(9)
)


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("a: " + "[" * 100_000, "32 levels"),
        ("- " * 1000 + "x", "32 levels"),
        (LAUGHS, "50,000 values"),
        (f"a: &a {'x' * 200_000}\nb: [*a, *a]", "500,000 characters with all"),
        ("a: &a x\nb: [" + "*a, " * 101 + "]", "100 aliases"),
        ("a: " + "x" * 600_000, "500,000 characters"),
        ("# a comment\n" * 50_000, "500,000 characters"),
        ("---\n" * 2000, "1,000 in a row"),
        ("a: b\n" + "--- &x\n" * 2000, "1,000 in a row"),
        (f"---\n#{'x' * 300_000}\n" * 2, "500,000 characters"),
    ],
    ids=[
        "brackets",
        "dashes",
        "laughs",
        "echoes",
        "aliases",
        "line",
        "lines",
        "empty",
        "anchors",
        "notes",
    ],
)
def test_a_document_past_a_limit_is_refused_by_name(read, text, limit):
    with pytest.raises(Refusal, match=f"line [0-9]+: .*limit of .*{limit}"):
        read(text)


def test_the_limits_on_values_and_on_file_size(read, monkeypatch):
    monkeypatch.setattr(reader, "MAX_VALUES", 5)
    assert read("a: b\nc: d") == {"a": "b", "c": "d"}
    with pytest.raises(Refusal, match="limit of 5 values"):
        read("a: b\nc: d\ne: f")
    monkeypatch.setattr(text_files, "MAX_FILE_BYTES", 3)
    with pytest.raises(Refusal, match="limit of 3 bytes"):
        read("a: b")


def test_an_alias_cannot_hold_itself(read):
    with pytest.raises(Refusal, match="alias"):
        read("a: &x [*x]")


def test_a_missing_file_and_a_folder(tmp_path):
    with pytest.raises(Refusal, match=r"gone\.yaml: there is no such file"):
        read_document(tmp_path / "gone.yaml")
    with pytest.raises(Refusal, match="this is a folder"):
        read_document(tmp_path)
    too_long = "no such file|cannot be read" if os.name == "nt" else "cannot be read"
    with pytest.raises(Refusal, match=too_long):
        read_document(tmp_path / ("x" * 5000))


def test_joined_files_count_lines_through(tmp_path):
    path = tmp_path / "joined.yaml"
    path.write_bytes("Zoë\n---\n\ufeffЗоя\n...\n\nZoé\n".encode())
    assert [(node.text(), node.line) for node in read_documents(path)] == [
        ("Zoë", 1),
        ("Зоя", 3),
        ("Zoé", 6),
    ]


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_is_read_like_a_file(tmp_path):
    path = tmp_path / "pipe"
    os.mkfifo(path)
    threading.Thread(target=path.write_bytes, args=[TEXT.encode("utf-16")], daemon=True).start()
    assert read_catalogue(path) == READ


@pytest.mark.parametrize("quoted", ["“Zoë”", "„Zoë“", "« Zoë »", "‘Zoë’"])
def test_curly_quotes_round_a_value_count_as_quotes(read, quoted):
    assert read(f"name: {quoted}\ngroup: {{price: “5 €”}}") == READ


@pytest.mark.parametrize("text", ["“Hi” and “bye”", "Say “hi”", "‘Tis"])
def test_other_curly_quotes_are_text(read, text):
    assert read(f'a: {text}\nb: "“kept”"\nc: “”') == {"a": text, "b": "“kept”", "c": ""}


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("a: 1\nmessage: “Prize: a hat”", "line 2: message: YAML does not know curly quotes"),
        ("rivals:\n  – {face: cat}\n  – bull", "line 3: rivals: a list's item starts with a plain"),
        ("{\\rtf1\\ansi\n\\f0 name: Zo\\'eb\\\n}", "line 1: this is rich text .* plain text"),
    ],
)
def test_what_a_word_processor_does_to_a_file_is_named(read, text, words):
    with pytest.raises(Refusal, match=words):
        read(text)
