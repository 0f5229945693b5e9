"""Rewrites Japanese as it is pronounced, because espeak-ng reads kana but no kanji.

The program MeCab finds the words, and its dictionary, IPAdic, has their pronunciations.
"""

import re
import subprocess
import unicodedata

# "To read kanji, please install MeCab and the IPA dictionary." Only kana can be said without them.
ADVICE = "カンジヲ ヨムニワ、メカブト アイピーエー ジショヲ インストール シテ クダサイ。"

PRONUNCIATION = 8  # its place among what IPAdic says of a word
# Particles, endings and suffixes are said in one breath with the word before them.
ATTACHED = {"助詞", "助動詞", "接尾"}
DRAWN_OUT = re.compile(" +(?=[ーッァィゥェォっぁぃぅぇぉ])")  # these only change the sound before
BESIDE_LATIN = re.compile("(?<=[A-Za-z])(?=[ぁ-ヿ])|(?<=[ぁ-ヿ])(?=[A-Za-z])")

# Patterns for what MeCab or espeak-ng would misread, with what to say instead.
CORRECTIONS = {
    "山札": "ヤマフダ",
    "持ち札": "モチフダ",
    "下矢印": "シタヤジルシ",
    "長押し": "ナガオシ",
    "一手": "イッテ",
    "一戦": "イッセン",
    "挑め": "イドメ",
    "筐体": "キョータイ",
    "降霊会": "コーレイカイ",
    "無礼者": "ブレイモノ",
    "猛牛": "モーギュー",
    "荒野": "コーヤ",
    "御礼": "オンレイ",
    "を開け": "をヒラケ",
    "足リ": "タリ",
    "落チ着": "オチツ",
    r"\b落\b": "ダツラク",
    r"\b月\b": "ゲツ",
    r"\b火\b": "カ",
    r"\b水\b": "スイ",
    r"\b木\b": "モク",
    r"\b金\b": "キン",
    r"\b日\b": "ニチ",
    "(?i)Shliff": "シュリフ",
    "(?i)Shloff": "シュロフ",
    r"(?<!\d)1人": "ヒトリ",
    r"(?<!\d)2人": "フタリ",
    r"(?<!\d)4人": "ヨニン",
    r"(?<!\d)1つ": "ヒトツ",
    r"(?<!\d)2つ": "フタツ",
    r"(?<!\d)3つ": "ミッツ",
    r"(?<!\d)4つ": "ヨッツ",
    r"(?<!\d)5つ": "イツツ",
    "4月": "シガツ",
    "7月": "シチガツ",
    "9月": "クガツ",
    r"(?<=\d)月": "ガツ",
    r"(?<=\d)\.(?=\d)": "テン",
    r"(?<=\d)[〜~](?=\d)": "カラ",
    r"(?<=\d)×": "バイ",
    "%": "パーセント",
    "[・〜–]": " ",
}

DIGITS = ("ゼロ", "イチ", "ニ", "サン", "ヨン", "ゴ", "ロク", "ナナ", "ハチ", "キュー")
PLACES = ((10_000, "マン"), (1000, "セン"), (100, "ヒャク"), (10, "ジュー"))


class KanaReader:
    """Reads with MeCab. If that is missing, it says so once, and leaves the kanji as they are."""

    def __init__(self) -> None:
        try:
            self._has_mecab = _pronounced("山") == "ヤマ"  # other dictionaries answer otherwise
        except (OSError, subprocess.CalledProcessError, UnicodeError):
            self._has_mecab = False
        self._advice = "" if self._has_mecab else ADVICE

    def read(self, text: str) -> str:
        """Return the text with katakana in place of its kanji and numbers."""
        text = unicodedata.normalize("NFKC", text)
        for pattern, kana in CORRECTIONS.items():
            text = re.sub(pattern, kana, text)
        if self._has_mecab:
            text = _pronounced(text)
        # espeak-ng counts with shi and shichi, which nobody says of cards or places.
        text = re.sub(r"(?<!\d)\d{1,5}(?!\d)", lambda digits: _number(int(digits[0])), text)
        advice, self._advice = self._advice, ""
        return advice + BESIDE_LATIN.sub(" ", text)  # it would spell out a word in two scripts


def _pronounced(text: str) -> str:
    mecab = ["mecab", "--input-buffer-size=1000000", "--eos-format="]
    lines = subprocess.check_output(mecab, input=text, encoding="utf-8").splitlines()
    said = ""
    for line in lines:
        word, _, about = line.partition("\t")
        facts = about.split(",")
        if not ATTACHED.intersection(facts[:2]) and not said.endswith("ッ"):
            said += " "
        said += facts[PRONUNCIATION] if len(facts) > PRONUNCIATION else word
    return DRAWN_OUT.sub("", said.strip())


def _number(number: int) -> str:
    said = ""
    for place, name in PLACES:
        count, number = divmod(number, place)
        if count:
            said += name if count == 1 and place < 10_000 else DIGITS[count] + name
    return said + DIGITS[number] if number or not said else said
