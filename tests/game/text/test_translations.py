import pytest

from game.refusal import Refusal
from game.text.breaks import pieces
from game.text.catalogue import catalogue_for
from game.text.direction import directed_runs, reads_right_to_left
from game.text.languages import LANGUAGES, first_offered, wanted_by
from tests.translating import po_text

ROUNDS = ["{n} раунд", "{n} раунда", "{n} раундов"]


@pytest.fixture
def read(tmp_path):
    def read(text):
        path = tmp_path / "mine.po"
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return catalogue_for(str(path))

    return read


def test_russian_counts_in_three_forms_and_falls_back_to_english(read):
    russian = read(po_text("ru", {"results.rounds": ROUNDS}))
    said = [russian.say("results.rounds", n=n) for n in (1, 3, 11, 21, 1002, 5012)]
    assert [line.split()[1] for line in said] == [
        *("раунд", "раунда", "раундов", "раунд", "раунда", "раундов")
    ]
    assert russian.say("tile.summon", n=1) == "1 try"
    assert catalogue_for("en").say("results.rounds", n=3) == "3 rounds"


def test_arabic_may_spell_out_small_numbers(read):
    forms = ["لا جولات", "جولة", "جولتان", "{n} جولات", "{n} جولة", "{n} جولة!"]
    arabic = read(po_text("ar", {"results.rounds": forms}))
    said = [arabic.say("results.rounds", n=n) for n in (0, 1, 2, 7, 11, 100)]
    assert said == ["لا جولات", "جولة", "جولتان", "7 جولات", "11 جولة", "100 جولة!"]


@pytest.mark.parametrize(
    "line",
    ["{name.__class__}", "{name[0]}", "{name!r}", "{name:>99}", "{nom}", "{}", "{name", "}", "Va"],
)
def test_a_wrong_placeholder_is_named_with_its_line_and_said_in_english(read, line):
    french = read(po_text("fr", {"table.turn": line, "common.back": "Retour"}))
    (problem,) = french.problems
    assert "mine.po, line 9: table.turn: " in problem and "{name}" in problem
    assert french.say("table.turn", name="Ada") == "Ada's turn"
    assert french.say("common.back") == "Retour"


@pytest.mark.parametrize("forms", [ROUNDS[:2], ["один раунд", *ROUNDS[1:]], [*ROUNDS[:2], ""]])
def test_wrong_plural_forms_are_left_out(read, forms):
    russian = read(po_text("ru", {"results.rounds": forms}))
    assert len(russian.problems) == 1 and russian.say("results.rounds", n=21) == "21 rounds"


@pytest.mark.parametrize(
    "rule", ["nplurals=2; plural=n;", "nplurals=2; plural=1/n;", "nplurals=2; plural=exit();", "2"]
)
def test_a_broken_plural_rule_is_refused(read, rule):
    with pytest.raises(Refusal, match=r"mine\.po, line 5: the plural rule"):
        read(po_text("de", {}, rule))


@pytest.mark.parametrize(
    "last_line", [b'msgstr "Atras', b'msgtsr "Atras"', b'msgstr "A"s"', b'msgstr "Atr\xe1s"']
)
def test_broken_syntax_is_refused_with_its_line(read, last_line):
    good = po_text("es", {"common.back": "Atras"}).encode()
    with pytest.raises(Refusal, match=r"mine\.po, line 9: "):
        read(good.replace(b'msgstr "Atras"', last_line))


def test_a_file_from_notepad_is_read_and_a_fuzzy_message_is_not(read):
    text = po_text("es", {"common.back": "Atrás", "common.on": "Sí"})
    text = text.replace('msgctxt "common.on"', '#, fuzzy\nmsgctxt "common.on"')
    spanish = read(text.replace("\n", "\r\n").encode("utf-8-sig"))
    assert (spanish.say("common.back"), spanish.say("common.on")) == ("Atrás", "On")


@pytest.mark.parametrize(
    ("environment", "code"),
    [
        ({}, "en"),
        ({"LANG": "de_AT.UTF-8"}, "de"),
        ({"LANG": "de_DE", "LC_MESSAGES": "fr_CA"}, "fr"),
        ({"LANG": "de_DE", "LC_MESSAGES": "fr_CA", "LC_ALL": "pt_PT"}, "pt_BR"),
        ({"LANG": "de_DE", "LANGUAGE": "fi:ru:en"}, "ru"),
        ({"LANG": "de_DE", "LANGUAGE": "de", "LC_ALL": "C"}, "en"),
        ({"LANG": "de_DE", "LC_ALL": "fi_FI"}, "en"),
    ],
)
def test_the_environments_language(environment, code):
    assert first_offered(wanted_by(environment), LANGUAGES) == code


def seen(line, language_is_right_to_left):
    """The characters from left to right, with brackets turned as shaping turns them."""
    runs = directed_runs(line, reads_right_to_left(line, language_is_right_to_left))
    turned = str.maketrans("()", ")(")
    return "".join(text[::-1].translate(turned) if back else text for text, back in runs)


def test_names_numbers_brackets_and_icons_keep_their_places_in_hebrew(read):
    hebrew = read(po_text("he", {"next.death": "\ue008 {name} {n} (אב ♦) 50%"}))
    line = hebrew.say("next.death", name="Dana 2!", n=12)
    assert seen(line, True) == "50% (♦ בא) 12 Dana 2! \ue008"


def test_a_hebrew_name_does_not_reorder_an_english_line():
    line = catalogue_for("en").say("award.cards", name="דנה", n=12)
    assert seen(line, False) == "הנד: 12 cards"


def test_punctuation_stays_with_its_word():
    assert pieces("「ラスト」だ。Dana、ショー！") == (
        "「ラ",
        "ス",
        "ト」",
        "だ。",
        "Dana、",
        "ショー！",
    )
    assert pieces("„Ziehen“ oder") == ("„Ziehen“", " oder")
    assert pieces("Qui joue ?") == ("Qui", " joue ?")


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("", "line 1: the file is empty"),
        ("{\\rtf1\\ansi msgid}", "line 1: this is rich text"),
        ('msgid "Back"\nmsgstr “Retour”', "line 2: .* straight quotes"),
        ('msgid "Back"'.encode("utf-16"), "line 1: this is not UTF-8"),
    ],
)
def test_a_file_that_an_editor_has_spoilt_is_refused_with_the_cause(read, content, words):
    with pytest.raises(Refusal, match=words):
        read(content)


@pytest.mark.parametrize(
    ("tag", "text", "mirrors"),
    [
        *((tag, "OK", True) for tag in ("fa-IR", "UR_pk.UTF-8", "ckb", "ug", "dv", "az-Arab-IR")),
        *((tag, "بازگشت", True) for tag in ("ku", "pa_PK", "prs", "Persian", "uz@arabic")),
        *((tag, "Vegere", False) for tag in ("ku", "ar-Latn", "sd@devanagari", "fil", "fi")),
        ("de", "بازگشت", False),
    ],
)
def test_the_direction_follows_the_language_however_it_is_spelled(read, tag, text, mirrors):
    words = read(po_text(tag, {"common.back": text}, rule="nplurals=1; plural=0;"))
    assert words.language.right_to_left is mirrors


@pytest.mark.parametrize(
    ("tail", "words"),
    [
        (" " * 100_000 + "x", "line 10: this line cannot be read"),
        ('"and on"\n' * 5000, "over 20,000 characters"),
        ("# and on\n" * 5000, "over 20,000 characters"),
        ("\n" * 100_000, "over the limit of 100,000 lines"),
    ],
    ids=["spaces", "continued", "comments", "lines"],
)
def test_what_would_be_slow_to_read_is_refused(read, tail, words):
    with pytest.raises(Refusal, match=words):
        read(po_text("es", {"common.back": "Atrás"}) + tail)


def test_an_endless_message_is_left_out(read):
    spanish = read(po_text("es", {"common.back": "a" * 1001}))
    assert spanish.say("common.back") == "Back" and "1,000 characters" in spanish.problems[0]


def test_a_word_processors_line_break_and_a_tight_comment_are_read(read):
    spanish = read(po_text("es", {"common.back": "Uno\u2028dos"}) + "#nota\n")
    assert spanish.say("common.back") == "Uno\ndos"


def test_joiners_stay_between_their_letters_and_marks_order_the_line():
    assert directed_runs("می\u200cروم", True) == [("می\u200cروم", True)]
    assert seen("אב C++", True) == "++C בא"
    assert seen("אב C++\u200e", True) == seen("אב \u2068C++\u2069", True) == "C++ בא"
    assert seen("\u200fOK!", True) == "!OK"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("a\u200bb\u2009c\u00a0d\u202fe\u2007f", ("a\u200b", "b", "\u2009c\u00a0d\u202fe\u2007f")),
        ("山\u2060田葛\U000e0100𠮷", ("山\u2060田", "葛\U000e0100", "𠮷")),
    ],
)
def test_invisible_characters_allow_and_forbid_breaks(text, expected):
    assert pieces(text) == expected
