"""Achievements and personal bests. Their names and descriptions are in feats.yaml."""

from collections.abc import Callable
from typing import NamedTuple

from .daily import longest_streak
from .profile import Profile
from .tour.stars import WIN

# What each achievement asks for. The descriptions take their figures from here.
GOALS = {
    "long_row": 8,  # cards face up in your own turn
    "huge_row": 12,
    "big_haul": 10,  # cards earned at once
    "big_pile": 30,
    "survivor": 8,  # cards of a DEATH
    "summoner": 8,  # cards won with a SUMMON
    "generous": 6,  # cards in a GIFT
    "close_shave": 3,  # cards in the bank, at most
    "comeback": 10,  # cards behind the biggest pile
    "crowd": 8,  # seats
    "last_standing": 4,  # seats
    "regular": 25,  # games
    "veteran": 100,
    "champion": 25,  # wins
    "streak": 3,  # days
    "long_streak": 7,
    "daily_regular": 10,  # daily deals
    "stargazer": 24,  # stars on the Tour
}

# Every achievement and its icon, roughly from the easiest to the hardest.
ACHIEVEMENTS = {
    "first_game": "check", "first_win": "trophy", "long_row": "cards",
    "reaper": "influence_death", "generous": "influence_gift", "summoner": "influence_summon",
    "survivor": "influence_life", "big_haul": "plus", "close_shave": "warning",
    "ghost_win": "emblem_06", "last_standing": "crown", "big_pile": "chart",
    "bad_start": "bust", "joker": "spark", "huge_row": "emblem_04",
    "photo_finish": "clock", "comeback": "cheer", "all_influences": "link",
    "shark_hunter": "bot_shark", "crowd": "friends", "daily_win": "calendar",
    "streak": "emblem_07", "long_streak": "emblem_03", "stargazer": "emblem_02",
    "regular": "book", "champion": "medal", "veteran": "emblem_09", "daily_regular": "check",
    "demon_tamer": "suit_diamonds",
}  # fmt: skip

# The personal bests, each with the least that is worth announcing.
BESTS = {"row": 6, "haul": 8, "pile": 15}

# The achievements that come with time, each with how far a profile has got.
_TOTALS: dict[str, Callable[[Profile], int]] = {
    "first_game": lambda profile: profile.games,
    "regular": lambda profile: profile.games,
    "veteran": lambda profile: profile.games,
    "first_win": lambda profile: profile.wins,
    "champion": lambda profile: profile.wins,
    "daily_win": lambda profile: sum(result.place == 1 for result in profile.days.values()),
    "daily_regular": lambda profile: len(profile.days),
    "streak": lambda profile: longest_streak(profile.streak_days),
    "long_streak": lambda profile: longest_streak(profile.streak_days),
    "stargazer": lambda profile: sum(map(len, profile.stars.values())),
    "demon_tamer": lambda profile: WIN in profile.stars.get("demons_table", ()),
}


class News(NamedTuple):
    """Something to announce."""

    id: str  # a key of ACHIEVEMENTS or of BESTS
    best: int | None = None  # the new personal best, or None for an achievement


def achievements_of(profile: Profile) -> list[str]:
    """Return the ids of all that a player has achieved, in the order of ACHIEVEMENTS."""
    reached = {name for name, total in _TOTALS.items() if total(profile) >= GOALS.get(name, 1)}
    return [name for name in ACHIEVEMENTS if name in reached or name in profile.feats]


def so_far(profile: Profile, achievement: str) -> int | None:
    """Return how far a player has got towards a goal that takes many games, or else None."""
    if achievement in _TOTALS and achievement in GOALS:
        return _TOTALS[achievement](profile)
    return None


def news_between(before: Profile, after: Profile) -> list[News]:
    """Return what is new in a profile. A first game has no earlier bests to beat."""
    had = achievements_of(before)
    news = [News(name) for name in achievements_of(after) if name not in had]
    for name, least in BESTS.items():
        best = after.bests.get(name, 0)
        if before.games and best >= least and best > before.bests.get(name, 0):
            news.append(News(name, best))
    return news
