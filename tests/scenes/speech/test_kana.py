"""Japanese, as espeak-ng is given it."""

import re
import shutil
import subprocess

import pytest

from game.text.catalogue import catalogue_for, english
from scenes.stage.voice.kana import ADVICE, KanaReader

needs_programs = pytest.mark.skipif(
    not (shutil.which("mecab") and shutil.which("espeak-ng")),
    reason="needs espeak-ng, mecab and mecab-ipadic-utf8",
)


@needs_programs
@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("山札は47枚。", "ヤマフダワ ヨンジューナナマイ 。"),
        ("Adaの持ち札へ", "Ada ノ モチフダエ"),
        ("田中が引いた", "タナカガ ヒイタ"),
        ("1人、2人、12人", "ヒトリ 、 フタリ 、 ジューニニン"),
        ("0、110、12004", "ゼロ 、 ヒャクジュー 、 イチマンニセンヨン"),
        ("２５％", "ニジューゴ パーセント"),
        ("やったー！", "ヤッター !"),
    ],
)
def test_words_are_written_as_they_are_pronounced(written, said):
    assert KanaReader().read(written).replace(" ", "") == said.replace(" ", "")


@needs_programs
@pytest.mark.parametrize("prefix", ["speech.", pytest.param("", marks=pytest.mark.slow)])
def test_espeak_can_read_every_letter_of_every_line(prefix):
    reader, japanese = KanaReader(), catalogue_for("ja")
    lines = [japanese.line(key, 3) for key in english() if key.startswith(prefix)]
    # Arrows have become words, and word joiners have gone, before a voice is given a line.
    text = re.sub("[←↑→↓\u2060]", "", re.sub(r"\{\w+\}", "3", "。".join(lines)))
    command = ["espeak-ng", "-v", "ja", "-q", "-x", "--stdin"]
    sounds = subprocess.check_output(command, input=reader.read(text), encoding="utf-8")
    assert len(sounds) > len(text)
    assert not re.findall(".*(?:ni:z|l'et@).*", sounds)  # "Chinese letter" or "Japanese letter"


def test_without_mecab_the_voice_says_once_what_to_install(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    reader = KanaReader()
    assert reader.read("山札") == f"{ADVICE}ヤマフダ"
    assert reader.read("カード4") == "カードヨン"
