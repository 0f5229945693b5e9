"""What the daily deal's screens say."""

from datetime import date

import pygame

from game.solo.daily import deal_for, par_for, streak
from game.solo.profile import DayResult, Profile

from ...kit.text.words import say


def date_in_words(day: date) -> str:
    """Return a date such as 14 March 2026."""
    return say("daily.date", day=day.day, month=say(f"month.n{day.month}"), year=day.year)


def twist_in_words(day: date) -> tuple[str, str]:
    """Return the name of a day's twist, and a sentence that explains it."""
    key = f"daily.twist.{deal_for(day).twist.id}"
    return say(f"{key}.name"), say(f"{key}.about")


def par_in_words(day: date) -> str:
    par = par_for(day)
    return say("daily.par.is", place=say(f"place.n{par.place}"), n=par.pile)


def against_par(day: date, result: DayResult, accuracy: int | None) -> str:
    """Say how a result compares with the par, and add the accuracy if there is one."""
    words = say(f"daily.par.{par_for(day).compare(result)}")
    return words if accuracy is None else say("daily.par.accuracy", par=words, accuracy=accuracy)


def line_to_share(profile: Profile, day: date, today: date, accuracy: int | None) -> str:
    """Return one line about a day that has a result. It gives away no card."""
    result, (twist, _) = profile.days[day], twist_in_words(day)
    place = say(f"place.n{result.place}")
    line = say("daily.line", date=day, twist=twist, place=place, seats=result.seats, n=result.pile)
    days = streak(profile.streak_days, today)
    if day == today and day in profile.streak_days and days > 1:
        line = say("daily.line_with_streak", line=line, n=days)
    return f"{line} · {against_par(day, result, accuracy)}"


def copy_line(line: str) -> str:
    """Put a line on the clipboard, and return a note that says how that went."""
    try:
        pygame.scrap.put_text(line)
    except pygame.error:
        return say("daily.not_copied", line=line)
    return say("daily.copied", line=line)
