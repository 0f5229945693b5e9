"""What a phone shows between an evening's games, and at its end."""

from collections.abc import Mapping, Sequence

from ..play.seats import name_key
from ..room.evening import Standing
from ..room.room import Player
from ..room.titles import Title
from ..text.message import Message, Name
from .messages import PhoneStanding, View


def table_of_people(
    heading: Message, own: Player, standings: Sequence[Standing], titles: Mapping[str, Title]
) -> View:
    """Return the standings as this person sees them, with their `titles` if they have any yet."""
    lines = []
    for each in standings:
        figures = [Message("evening.points", n=each.points)]
        if title := titles.get(each.name):
            figures.append(Message(f"evening.title.{title.id}.name"))
        name = Message("phone.player", name=Name(each.name))
        is_own = name_key(each.name) == name_key(own.name)
        lines.append(PhoneStanding(each.place, name, each.look, tuple(figures), is_own))
    facts = [Message("phone.place", n=line.place, of=len(lines)) for line in lines if line.is_own]
    if title := titles.get(own.name):
        key = f"evening.title.{title.id}"
        facts += [Message(f"{key}.name"), Message(f"{key}.why", n=title.figure)]
    mood = "cheering" if any(line.is_own and line.place == 1 for line in lines) else "calm"
    return View(
        heading, name=own.name, look=own.look, mood=mood, facts=tuple(facts), standings=tuple(lines)
    )
