"""Which phone may play the Descent, as a run is one person's."""

from ..play.seats import LOOKS, name_key
from ..room.room import Room
from ..room.seating import is_called_after
from ..text.message import Message, Name
from .messages import View


def onlookers_view(room: Room, device: str, player: str, keys_are_used: bool) -> View | None:
    """Return the page of a joined phone that may only watch, or None if it may play."""
    people = room.on(device)
    # A guest whom the game happened to call the same is somebody else.
    own_names = [name_key(p.name) for p in people if not is_called_after(p.name, p.look)]
    if name_key(player) in own_names:
        return None
    if not keys_are_used and any(is_called_after(player, look) for look in range(LOOKS)):
        return None  # nobody has put their name to the run, and nobody else is playing it
    title, note = Message("descent.watching", name=Name(player)), Message("descent.own_run")
    return View(title, note, name=people[0].name, look=people[0].look)
