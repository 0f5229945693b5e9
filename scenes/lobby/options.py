"""The lobby's buttons, other than a seat's tools."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.play.devices import POINTER
from game.room.lineup import Lineup
from game.room.room import Player

from ..kit.colours import SAFE
from ..kit.context import Context
from ..kit.rects import centred, columns, rows
from ..kit.style import BODY, SMALL, Style
from ..kit.text.words import in_words, labelled, on_off, say, shown_name
from ..kit.widgets.buttons import Button
from ..kit.widgets.screen import Screen
from ..stage.routes import ToHouseRules, ToQuestion, ToTeachUs
from ..stage.scene import Push
from .layout import Layout, invitation_parts, plan_boxes
from .plan import Plan
from .view import seat_key

_WIDTHS = (3, 4.6, 4.2, 4.4, 3.4)  # of the footer's buttons, to suit the labels


def plan_buttons(context: Context, plan: Plan) -> list[Button]:
    choices = plan.choices()
    boxes = plan_boxes(context.style, len(choices), context.phones.is_on)
    buttons = []
    for choice, box in zip(choices, boxes, strict=True):
        label, detail = in_words(choice.label), in_words(choice.detail)
        buttons.append(Button(choice.setting, box, label, choice.press, detail=detail))
    return buttons


def footer_buttons(
    lobby: Screen, lineup: Lineup, device: str, get_ready: Callable[[], None]
) -> list[Button]:
    """Return the row along the bottom and, if there is a choice, the button for another address."""
    context, (back, rules, teach, switch, ready) = lobby.context, lobby.footer(_WIDTHS)
    style, phones = context.style, context.phones
    on_or_off = say("lobby.phones.switch", on=on_off(phones.is_on))
    switch_phones = partial(_switch_phones, context, device)
    lesson = partial(Push, ToTeachUs()) if lineup.devices else None
    buttons = [
        lobby.back_button(back),
        Button("rules", rules, say("rules.title"), lambda: Push(ToHouseRules()), icon="cards"),
        Button("teach", teach, say("lobby.teach"), lesson, icon="book"),
        Button("phones", switch, on_or_off, switch_phones, icon="device_phone"),
        Button("ready", ready, say("lobby.go"), get_ready, icon="check", colour=SAFE),
    ]
    if style.portrait:  # there is room for the words only
        for button in buttons:
            button.icon = ""
    if phones.is_on and len(phones.hosts) > 1:
        box, label = invitation_parts(style)[-1], say("lobby.phones.other")
        buttons.append(Button("address", box, label, phones.step_address, size=SMALL))
    return buttons


def seat_buttons(
    lineup: Lineup, layout: Layout, device: str, press: Callable[[str, Player], None]
) -> list[Button]:
    """Return a button for each seat. The pointer can hit the character too."""
    buttons = []
    for player, place in layout.places.items():
        box = place.cell if device == POINTER else place.name.union(place.status)
        button = Button(seat_key(lineup, player), box, press=partial(press, device, player))
        if player.device in lineup.ready and not place.status.h:  # a crowd shows only a tick
            name = shown_name(player.name)
            button.spoken = labelled(name, say("lobby.ready"))
        buttons.append(button)
    return buttons


def adding_buttons(
    style: Style, cell: Rect, lineup: Lineup, add_friend: Callable[[], None]
) -> list[Button]:
    """Return the buttons at the end of the line, unless every seat is taken."""
    if lineup.room.is_full:
        return []
    ways = [("friend", add_friend, "plus")]
    if lineup.has_room_for_bot:
        ways.append(("bot", lineup.add_bot, "bot_steady"))
    if unwanted := lineup.unwanted:
        ways.append(("clear", partial(lineup.room.leave, *unwanted), "cross"))
    gap, is_narrow = style.px(0.8), cell.w < style.px(20)
    if cell.h < style.px(9):
        boxes = columns(cell, len(ways), gap)
    else:
        height = min(cell.h, style.px(9) * len(ways))
        column = centred(cell.center, min(cell.w, style.px(32)), height)
        column.bottom = cell.bottom
        boxes = rows(column, len(ways), gap)
    return [
        Button(key, box, say(f"lobby.{key}"), press, icon="" if is_narrow else icon, size=BODY)
        for (key, press, icon), box in zip(ways, boxes, strict=True)
    ]


def _switch_phones(context: Context, device: str) -> Push | None:
    """A stray press of a pad or a key must not send every phone away, so it is asked first."""
    if not context.phones.is_on:
        context.switch_phones_on()
    elif device != POINTER and any(map(context.room.on, context.phones.lines)):
        return Push(ToQuestion("lobby.phones.ask", {}))
    else:
        context.phones.switch_off()
    return None
