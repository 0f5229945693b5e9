"""The lobby's buttons, other than a seat's tools."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.phones.messages import PhoneButton
from game.play.devices import POINTER
from game.play.match import ROUNDS
from game.room.lineup import Lineup
from game.room.room import Player
from game.rules import MIN_PLAYERS
from game.settings.settings import Length
from game.text.message import Message

from ..kit.colours import SAFE
from ..kit.context import Context
from ..kit.rects import centred, rows
from ..kit.style import BODY, SMALL, Style
from ..kit.text.words import on_off, say
from ..kit.widgets.buttons import Button
from ..kit.widgets.screen import Screen, stepped
from ..stage.routes import ToHouseRules
from ..stage.scene import Push
from .invitation import address_button_box
from .layout import Place, invitation_box
from .view import seat_key

OPTION_KEYS = ("back", "rules", "length", "phones", "ready", "address")
_WIDTHS = (3, 4.6, 4.2, 4.4, 3.4)  # to suit the labels


def option_buttons(lobby: Screen, get_ready: Callable[[], None]) -> list[Button]:
    """Return the row along the bottom and, if there is a choice, the button for another address."""
    context, (back, rules, length, switch, ready) = lobby.context, lobby.footer(_WIDTHS)
    style, phones, now = context.style, context.phones, context.settings.length
    other_length = partial(context.preferences.choose, length=stepped([*Length], now, 1))
    on_or_off = say("lobby.phones.switch", on=on_off(phones.is_on))
    buttons = [
        lobby.back_button(back),
        Button("rules", rules, say("rules.title"), lambda: Push(ToHouseRules()), icon="cards"),
        Button("length", length, say(f"lobby.length.{now}"), other_length, icon="clock"),
        Button("phones", switch, on_or_off, partial(_switch_phones, context), icon="device_phone"),
        Button("ready", ready, say("lobby.go"), get_ready, icon="check", colour=SAFE),
    ]
    if style.portrait:  # there is room for the words only
        for button in buttons:
            button.icon = ""
    if phones.is_on and len(phones.hosts) > 1:
        box, label = address_button_box(style, invitation_box(style)), say("lobby.phones.other")
        buttons.append(Button("address", box, label, phones.step_address, size=SMALL))
    return buttons


def seat_buttons(
    lineup: Lineup, places: list[Place], device: str, press: Callable[[str, Player], None]
) -> list[Button]:
    """Return a button for each seat. The pointer can hit the character too."""
    buttons = []
    for player, place in zip(lineup.players, places, strict=False):
        box = place.cell if device == POINTER else place.name.union(place.status)
        buttons.append(Button(seat_key(player), box, press=partial(press, device, player)))
    return buttons


def adding_buttons(
    style: Style, cell: Rect, lineup: Lineup, add_friend: Callable[[], None]
) -> list[Button]:
    """Return the buttons at the end of the line, unless every seat is taken."""
    if not lineup.has_room:
        return []
    ways = [("friend", add_friend, "plus")]
    if lineup.has_room_for_bot:
        ways.append(("bot", lineup.add_bot, "bot_steady"))
    if lineup.absent:
        ways.append(("clear", lineup.remove_absent, "cross"))
    column = centred(cell.center, min(cell.w, style.px(32)), min(cell.h, style.px(9) * len(ways)))
    column.bottom = cell.bottom
    boxes = rows(column, len(ways), style.px(0.8))
    return [
        Button(key, box, say(f"lobby.{key}"), press, icon=icon, size=BODY)
        for (key, press, icon), box in zip(ways, boxes, strict=True)
    ]


def phone_options(context: Context, lineup: Lineup) -> tuple[PhoneButton, ...]:
    """Return what a party with nothing but phones can choose."""
    choose = context.preferences.choose
    rounds, jokers = context.settings.rounds, context.settings.jokers
    other_rounds = partial(choose, rounds=stepped(ROUNDS, rounds, 1))
    on_or_off = Message("phone.jokers_on" if jokers else "phone.jokers_off")
    buttons = [
        PhoneButton(f"rounds {rounds}", Message("phone.rounds", n=rounds), other_rounds),
        PhoneButton(f"jokers {jokers}", on_or_off, partial(choose, jokers=not jokers)),
    ]
    if len(lineup.settled()) < MIN_PLAYERS:
        buttons.append(PhoneButton("bot", Message("lobby.bot"), lineup.add_bot))
    return tuple(buttons)


def _switch_phones(context: Context) -> None:
    if context.phones.is_on:
        context.phones.switch_off()
    else:
        context.switch_phones_on()
