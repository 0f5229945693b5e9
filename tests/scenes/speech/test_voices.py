"""The choice of a voice on Windows and macOS, against a stand-in for prismatoid's backend."""

from unittest.mock import Mock

import pytest

from scenes.stage.voice.accents import best_accent
from scenes.stage.voice.prism_voice import PrismVoice

VOICES = ["en-029", "en-US", "en-AU", "fr-BE", "fr-FR", "pt-PT", "pt-BR", "ja-JP", "est"]


@pytest.mark.parametrize(
    ("wanted", "accent"),
    [("en", "en-US"), ("fr", "fr-FR"), ("pt_BR", "pt-BR"), ("ja", "ja-JP"), ("es", None)],
)
def test_a_language_gets_its_usual_accent(wanted, accent):
    assert best_accent(VOICES, wanted) == accent


def test_the_users_voice_comes_back_when_no_other_is_needed():
    pytest.importorskip("prism")
    backend = Mock(voice=2, voices_count=len(VOICES), get_voice_language=VOICES.__getitem__)
    voice, used = PrismVoice(backend), []
    for language in ("en", "fr", "ja", "en", "pt_BR", "he"):
        voice.use_language(language)
        used.append(VOICES[backend.voice])
    assert used == ["en-AU", "fr-FR", "ja-JP", "en-AU", "pt-BR", "en-AU"]
