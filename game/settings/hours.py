"""The kiosk's opening hours, such as `09:00-18:00`."""

import re
from datetime import time
from typing import NamedTuple

from ..reading.node import Node

MINUTES_IN_A_DAY = 24 * 60
_FIX = "write the opening and closing times on a 24-hour clock, such as 09:00-18:00, or always"
_DASH = re.compile("[-‐‑–—−~]|to|until")
_TIME = re.compile(r"([0-9]{1,2})(?:[:.h]?([0-5][0-9])(?::00)?)?\s*(?:h|([ap])\.?m\.?)?")


class Hours(NamedTuple):
    """When the kiosk is open, in minutes after midnight. It may stay open over midnight."""

    opens: int = 0
    closes: int = MINUTES_IN_A_DAY

    def include(self, moment: time) -> bool:
        minute = moment.hour * 60 + moment.minute
        if self.opens < self.closes:
            return self.opens <= minute < self.closes
        return minute >= self.opens or minute < self.closes

    def __str__(self) -> str:
        if self == ALWAYS:
            return "always"
        return "-".join(f"{minutes // 60:02}:{minutes % 60:02}" for minutes in self)


ALWAYS = Hours()


def read_hours(node: Node) -> Hours:
    """Read `09:00-18:00`, `9-18`, `9.30 to 17.30`, `9am-6pm` or `always`."""
    if node.content is None or node.is_word("always", "none", "off", ""):
        return ALWAYS
    found = [_TIME.fullmatch(part.strip()) for part in _DASH.split(node.text(_FIX).lower())]
    times = [match for match in found if match]
    if len(found) != 2 or len(times) != 2:
        raise node.wrong_value(_FIX)
    opens, closes = (_minutes(match, node) for match in times)
    opening, closing = times
    # 9-5 and 1-5pm probably mean one afternoon, but would be read as the night or from 01:00.
    may_be_afternoon = len(closing[1]) == 1 and not closing[3] and closes < opens < 13 * 60
    if may_be_afternoon or bool(opening[3]) != bool(closing[3]):
        raise node.wrong_value(f"it could mean morning or afternoon, so {_FIX}")
    if opens == closes:
        raise node.wrong_value("it opens and closes at the same time; write two times, or always")
    return Hours(opens % MINUTES_IN_A_DAY, closes or MINUTES_IN_A_DAY)


def _minutes(match: re.Match[str], node: Node) -> int:
    hour, minute, half = int(match[1]), int(match[2] or 0), match[3]
    if half and 1 <= hour <= 12:
        hour = hour % 12 + (12 if half == "p" else 0)
    elif half or hour * 60 + minute > MINUTES_IN_A_DAY:
        raise node.wrong_value(_FIX)
    return hour * 60 + minute
