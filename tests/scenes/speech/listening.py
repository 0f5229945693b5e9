"""A voice that only takes notes, and a player who goes by ear."""

import re

from scenes.speech import narrator


class FakeVoice:
    def __init__(self):
        self.ready, self.trouble, self.closed = True, None, False
        self.speaking = None  # like speech-dispatcher, it cannot tell
        self.said, self.stops = [], 0

    def speak(self, text, language):
        self.said.append(text)

    def stop(self):
        self.stops += 1

    def close(self):
        self.closed = True

    def heard(self):
        """All that was said since the last call."""
        text, self.said = " ".join(self.said), []
        return text


def fake_voice(monkeypatch):
    voice = FakeVoice()
    monkeypatch.setattr(narrator, "Voice", lambda: voice)
    return voice


def hear_out(rig):
    """Runs until nothing has been said for half a second."""
    for _ in range(2):
        rig.until(lambda: not rig.context.speech.is_busy, dt=0.5)
        rig.wait(0.5, dt=0.5)


def play_by_ear(rig, listen):
    """Plays a quick game from the main menu, knowing only what `listen()` returns.

    Returns all that was heard. The player calls the third card, and takes the second answer.
    """
    story = heard = ""

    def press(*keys):
        nonlocal heard
        heard = ""
        rig.wait(0.4, dt=0.4)
        rig.press(*(key.lower() for key in keys))

    for _ in range(3000):
        rig.frame(0.5)
        news = listen()
        story, heard = f"{story} {news}", f"{heard} {news}"
        if news or rig.context.speech.is_busy:
            continue
        if "Rematch" in heard:
            return story
        if "Quick game" in heard:
            press(re.search(r"(\w+) chooses", story)[1])
        elif "wins" not in heard and ("main menu" in heard or "Play with friends" in heard):
            press("down")
        elif choose := re.search(r"Press (\w+) to choose", heard):
            press("right", choose[1])
        elif "row has 2" in heard and (last := re.search(r"Press (\w+) to call the last", heard)):
            press(last[1])
        elif draw := re.search(r"Press (\w+) to draw", heard):
            press(draw[1])
    raise AssertionError(f"the game never ended; the last words were: {story[-600:]}")
