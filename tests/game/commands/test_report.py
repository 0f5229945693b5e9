import csv
import io
import json
import re
import shutil
from base64 import b64decode
from datetime import datetime
from pathlib import Path

import pygame
import pytest
from PIL import Image

from game.disk.places import Places
from game.rules import Rules
from game.storage.folder import DataFolder
from game.storage.scores import STRUCK, Scores, board_key
from game.storage.visits import VisitLog
from main import main

BOARD = board_key(4, Rules())
OLD_FILE = Path(__file__).parents[2] / "data" / "kiosk" / "scores-format-1.json"
HEADER = "date,games,visitors,finished,median_seconds,best_score,best_initials"
HEADER += ",woken,played_again,phones"


class Desk:
    """Writes what a kiosk would, at any time of day."""

    def __init__(self, path):
        self.now, places = datetime(2026, 12, 25, 9, 30), Places(path)
        self.scores = Scores(places, lambda: self.now.date())
        self.log = VisitLog(DataFolder(places, background=False), lambda: self.now)

    def visit(self, visitors=1, seconds=None, initials=None, pile=0):
        self.scores.count_play()
        self.log.begin(visitors)
        if seconds:
            self.log.correct(finished=bool(initials), seconds=seconds)
        if not initials:
            return None
        score = self.scores.add(BOARD, initials, pile)
        self.log.add(BOARD, score)
        return score


@pytest.fixture
def desk(tmp_path):
    return Desk(tmp_path)


@pytest.fixture
def report(tmp_path, capsys):
    def report(*options, status=0):
        assert main(["report", "--data-dir", str(tmp_path), *options]) == status
        report.out, report.err = capsys.readouterr()
        return report.out.splitlines()

    return report


def test_a_day_has_its_figures_and_a_power_cut_still_counts(desk, report):
    desk.visit(2, 80, "ADA", 12)
    desk.visit(1, 100, "BO", 12)
    desk.visit(1, 7)
    desk.visit(3)  # never ended
    assert report() == [HEADER, "2026-12-25,4,7,2,90,12,ADA,,0,0"]
    assert report("--scores")[:2] == [
        "date,time,initials,score,board,claim,collected",
        f'2026-12-25,09:30:00,ADA,12,"{BOARD}",,no',
    ]


def test_an_old_file_is_reported_whole_before_and_after_the_next_morning(tmp_path, desk, report):
    shutil.copyfile(OLD_FILE, tmp_path / "scores.json")
    old = ["2026-12-23,,,,,40,POO,,,", "2026-12-24,212,,,,30,WIN,,,"]
    assert report()[1:] == old
    assert [path.name for path in tmp_path.iterdir()] == ["scores.json"]
    desk.visit(1, 70, "NEW", 5)
    desk.scores.reset()
    assert report()[1:] == [*old, "2026-12-25,1,1,1,70,5,NEW,,0,0"]
    assert len(report("--scores")) == 1 + 10 + 1
    day = report("--scores", "--from", "2026-12-24", "--to", "2026-12-24")
    assert [line[:18] for line in day[1:]] == ["2026-12-24,,WIN,30", "2026-12-24,,TWO,28"]


def test_an_entry_that_was_pushed_off_the_board_stays_but_a_struck_one_goes(desk, report):
    scores = [desk.visit(1, 60, "AAA", pile) for pile in range(1, 11)]
    for score, initials in ((scores[-1], STRUCK), (scores[-2], "ZED")):
        desk.scores.replace(BOARD, score, score._replace(initials=initials))
        desk.log.rename(BOARD, score, initials)
    assert [row[3] for row in csv.reader(report("--scores")[1:])] == list("123456789")
    assert report()[1].endswith(",9,ZED,,0,0")


def test_blocked_initials_leave_the_boards_and_the_report_but_not_the_file(tmp_path, report):
    shutil.copyfile(OLD_FILE, tmp_path / "scores.json")
    (tmp_path / "settings.yaml").write_text("kiosk: {also_blocked_initials: [poo]}")
    assert report()[1] == "2026-12-23,,,,,39,BBB,,,"
    scores = Scores(Places(tmp_path), block_list=["poo"])
    scores.add(BOARD, "NEW", 1)
    top = [score.initials for score in scores.top(BOARD, today=False)]
    assert (top[0], top[-1]) == ("BBB", "WIN")
    assert "POO" in (tmp_path / "scores.json").read_text()


@pytest.mark.parametrize(
    "text", ["=A1", "+1", "-", "@A", "1E5", "007", "1/2", "TRUE", 'A,"', "\tA"]
)
def test_what_a_spreadsheet_would_convert_is_marked_as_text(desk, report, text):
    desk.visit(1, 60, text, 5)
    marked = "'" + text.replace("\t", " ")
    assert next(csv.DictReader(report()))["best_initials"] == marked
    assert next(csv.DictReader(report("--scores")))["initials"] == marked


def test_letters_stay_as_they_are_and_only_other_alphabets_get_excels_mark(desk, report):
    desk.visit(1, 60, "MAR", 5)
    assert report() == [HEADER, "2026-12-25,1,1,1,60,5,MAR,,0,0"]
    desk.visit(1, 60, "ЖУК", 6)
    report()
    rows = csv.DictReader(io.StringIO(report.out.encode().decode("utf-8-sig")))
    assert report.out[0] == "\ufeff" and next(rows)["best_initials"] == "ЖУК"


def test_the_page_stands_alone_and_shows_markup_as_text(tmp_path, desk, report):
    desk.visit(2, 60, "<script>", 5)
    desk.now = desk.now.replace(hour=11)
    desk.visit(1, 60, "\ud800", 4)
    desk.scores.add("<img src=x>", "A&B", 3)
    assert report("--html", str(tmp_path / "page.html")) == []
    page = (tmp_path / "page.html").read_text("utf-8")
    assert not re.search(r"<(script|img|link)|https?:|url\(", page)
    assert "&lt;script&gt;" in page and "A&amp;B" in page
    hours = re.findall(r"<td>(\d\d):00</td><td>(\d)", page)
    assert hours == [("09", "1"), ("10", "0"), ("11", "1")]


@pytest.mark.parametrize(
    "content", ["{", json.dumps({"format": 9}), '{"format": 1, "visits": [3]}']
)
def test_a_bad_file_is_named_and_left_alone_and_the_rest_is_reported(
    tmp_path, desk, report, content
):
    desk.visit(1, 60, "ADA", 5)
    bad = tmp_path / "visits" / "2026-12-20.json"
    bad.write_text(content)
    (tmp_path / "visits" / "2026-12-20 (copy).json").write_text(content)
    assert report(status=2)[1:] == ["2026-12-25,1,1,1,60,5,ADA,,0,0"]
    assert report.err.count("\n") == 1 and bad.name in report.err and bad.read_text() == content


def test_an_empty_folder_gives_the_header_and_advice(report):
    assert report() == [HEADER] and "--data-dir" in report.err


@pytest.mark.parametrize(
    ("options", "advice"),
    [
        (("--from", "01/02/2026"), "year, month and day"),
        (("--to", "2026-02-30"), "a day that exists"),
        (("--from", "2026-02-03", "--to", "2026-02-01"), "swap"),
        (("--csv", "scores.json"), "ends in .csv"),
        (("--csv", "no/such/folder.csv"), "cannot be written"),
        (("--html", "scores.json"), "ends in .html"),
        (("--html", "no/such/folder.html"), "cannot be written"),
    ],
)
def test_a_bad_option_gets_advice(report, options, advice):
    assert report(*options, status=2) == [] and advice in report.err


def test_a_csv_file_holds_what_would_be_printed(tmp_path, desk, report):
    desk.visit(1, 60, "ЖУК", 6)
    report("--scores")
    printed = report.out.encode()
    assert report("--scores", "--csv", str(tmp_path / "scores.csv")) == []
    assert (tmp_path / "scores.csv").read_bytes() == printed


def test_wakes_second_games_phones_and_languages_are_counted(desk, report):
    for language, visitors, again, phones in (("de", 2, 0, 1), ("en", 1, 1, 0), ("de", 3, 2, 3)):
        desk.log.count_wake()
        desk.log.begin(visitors, language)
        desk.log.correct(again=again, phones=phones)
    desk.log.count_wake()
    (day,) = csv.DictReader(report())
    columns = "woken", "played_again", "phones", "language_de", "language_en"
    assert [day[column] for column in columns] == list("43451")


def test_claim_codes_are_in_the_csv_and_never_on_the_page(tmp_path, desk, report):
    for pile, claim in ((5, "CDFHJK"), (9, "XWTRPN")):
        desk.log.add(BOARD, score := desk.scores.add(BOARD, "ADA", pile, claim))
    desk.scores.replace(BOARD, score, score._replace(collected=True))
    rows = csv.DictReader(report("--scores"))
    assert {row["claim"]: row["collected"] for row in rows} == {"CDFHJK": "no", "XWTRPN": "yes"}
    report("--html", str(tmp_path / "page.html"))
    page = (tmp_path / "page.html").read_text("utf-8")
    assert "CDFHJK" not in page and "XWTRPN" not in page and page.count("<td>Yes</td>") == 1


def test_a_word_that_the_kiosk_bans_stays_out_of_a_report_without_its_settings(desk, report):
    desk.visit(1, 60, "BAA", 5)
    desk.scores.block(["baa"])
    assert "BAA" not in str(report("--scores") + report())
    desk.scores.block([])
    assert "BAA" in str(report("--scores"))


def test_the_page_has_the_logo_and_ordinary_words(tmp_path, desk, report):
    desk.visit(1, 60, "ADA", 5)
    desk.scores.add(board_key(5, Rules(jokers=True, ranking="most_cards")), "BO", 4)
    (tmp_path / "settings.yaml").write_text("kiosk: {logo: logo.tif}")
    report("--html", str(tmp_path / "page.html"))
    assert "no such file" in report.err
    pygame.display.quit()  # a report opens no window
    Image.new("RGB", (900, 300), "navy").save(tmp_path / "logo.tif")
    report("--html", str(tmp_path / "page.html"))
    page = (tmp_path / "page.html").read_text("utf-8")
    logo = Image.open(io.BytesIO(b64decode(re.search(r'base64,(.*?)"', page)[1])))
    assert logo.convert("RGB").getpixel((50, 50)) == (0, 0, 128)
    assert set(re.findall("<caption>(.*)</caption>", page)) == {
        "4 seats, 1 deck",
        "5 seats, 2 decks, with jokers, the most cards win, even after a bust",
    }


def test_the_page_of_a_single_day_gives_no_range(tmp_path, desk, report):
    page = tmp_path / "page.html"
    for day, period in ((25, "2026-12-25"), (26, "From 2026-12-25 to 2026-12-26")):
        desk.now = desk.now.replace(day=day)
        desk.visit()
        report("--html", str(page))
        assert f"<p>{period}</p>" in page.read_text("utf-8")
