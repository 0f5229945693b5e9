"""The lines under the main menu's solo buttons, which say how far the player has come."""

from datetime import date

from game.solo.daily import streak
from game.solo.profile import Profile

from ..kit.text.words import say


def tour_line(profile: Profile) -> str:
    """Return the player's stars, or before the first, what the Tour is."""
    stars = sum(map(len, profile.stars.values()))
    return say("menu.stars", n=stars) if stars else say("menu.about_tour")


def daily_line(profile: Profile, today: date) -> str:
    """Return the streak that is at stake, or today's result, or else what the deal is."""
    days = streak(profile.streak_days, today)
    if days and today not in profile.streak_days:
        return say("menu.streak", x=days + 1)
    if result := profile.days.get(today):
        return say("menu.today", place=say(f"place.n{result.place}"), seats=result.seats)
    return say("menu.about_daily")
