"""What people press while they wait: left is for the player, and right is against.

The first press is a guess, "keep" or "lose". The same press again, or one while there is nothing
to guess, is a cheer or a boo. Left and right never make a move, so a late one spends no turn.
"""

from collections.abc import Callable, Sequence

from pygame import Rect

from game.play.devices import seats_of
from game.play.flow import Flow
from game.rules import Phase
from game.text.message import Message

from ..input.intents import POINTER, Action, DeviceKind, Intent, kind_of
from ..kit import props
from ..kit.cast import Mood
from ..kit.colours import DANGER, PAPER, SAFE
from ..kit.pen import Pen
from ..kit.rects import centred, columns, rows
from ..kit.style import BODY
from ..kit.text.words import say
from ..kit.widgets.buttons import Button, button_at
from .board import Board
from .prompts import QUESTIONS
from .view.chips import draw_chip

# The most room that the prompt takes, in hundredths of the window's short side.
PROMPT_SIZE, TOUCH_PROMPT_SIZE = (70, 5.6), (90, 6.8)
HURRY_SECONDS = 5  # left on the turn timer, when speech warns the player
CHEER_EVERY = 1.2  # real seconds between one seat's reactions
MOST_WITH_WORDS = 2  # when more call out together, their bubbles hold only a thumb
_ARROWS = {Action.LEFT: "←", Action.RIGHT: "→"}


class GuessButtons:
    """Turns the presses of those who are waiting into guesses and cheers, and draws the prompt."""

    def __init__(self, flow: Flow, board: Board, corner: Callable[[], Rect | None] | None) -> None:
        """With a `corner`, the prompt keeps to the place that it gives, and has no heading."""
        self._flow, self._board, self._corner = flow, board, corner
        self._buttons: list[Button] = []  # as they were last drawn
        self._quiet_until: dict[int, float] = {}  # by seat

    def handle(self, intent: Intent, own: Sequence[int]) -> bool:
        """Act on a press from the holder of these seats. Return whether it was meant for this."""
        flow = self._flow
        if not own or not intent.is_press:
            return False
        if intent.action in (Action.CHEER, Action.BOO):
            self._cheer(own, intent.device, intent.action is Action.CHEER)
            return True
        is_choosing = bool(flow.choices) and flow.seen.player in own
        if flow.seen.phase is Phase.OPENING:
            return False  # any press skips it
        if intent.action is Action.TAP:
            return not (is_choosing and flow.seen.phase is Phase.GIFT) and self._tap(intent, own)
        if intent.action in _ARROWS and not (is_choosing and flow.seen.phase in QUESTIONS):
            self._side_with(own, intent.device, intent.action is Action.LEFT)
            return True
        return False

    def update(self) -> None:
        """Show the cheers and boos of every device, unless that seat has just called out."""
        cues, now = self._board.cues, self._board.time
        asked = self._flow.take_cheers()
        callers = [seat for seat in asked if now >= self._quiet_until.get(seat, 0)]
        heard = set()
        for seat in callers:
            self._quiet_until[seat] = now + CHEER_EVERY
            how = "boo" if asked[seat] else "cheer"
            words = say(f"table.{how}" if len(callers) <= MOST_WITH_WORDS else f"guess.{how}")
            cues.react(seat, Mood.ANGRY if asked[seat] else Mood.CHEERING)
            cues.bubble(seat, words, CHEER_EVERY * 0.9 * cues.rate)
            if how not in heard:
                heard.add(how)
                cues.sound(how, seat)

    def tags(self, latest_device: str) -> dict[int, Message]:
        """Show busted people their two buttons, if there is no guessing to keep them busy."""
        board, tags = self._board, {}
        for number in () if self._flow.guessing.enabled else board.shown.out:
            device = board.device_of(number) or latest_device
            if number not in seats_of(device, board.match.seats):
                continue
            if device == POINTER:
                tags[number] = Message("table.heckle_tap")
                continue
            is_pad = kind_of(device) is DeviceKind.PAD
            actions = (Action.CHEER, Action.BOO) if is_pad else (Action.LEFT, Action.RIGHT)
            cheer, boo = (board.key_label(device, action) for action in actions)
            tags[number] = Message("table.heckle", a=cheer, b=boo)
        return tags

    def draw(self, pen: Pen, has_caption: bool) -> None:
        flow, zone = self._flow, self._corner() if self._corner else self._zone(has_caption)
        guessers = [seat for seat in flow.seen.seats if flow.guessing.may_guess(seat)]
        self._buttons = []
        if zone is None or not guessers or self._board.shown.state.phase is Phase.OPENING:
            return
        left, right = rows(zone, 2, pen.px(0.6)) if self._corner else self._draw_heading(pen, zone)
        self._buttons = [
            Button("keep", left, say("guess.keep"), lambda: None, colour=SAFE),
            Button("lose", right, say("guess.lose"), lambda: None, colour=DANGER),
        ]
        for button, action in zip(self._buttons, _ARROWS, strict=True):
            draw_chip(pen, button, False, self._key_label(guessers, action))

    def in_words(self) -> list[str]:
        """Return people's guesses and how they came out, who is away, and the timer's warning."""
        flow, lines = self._flow, []
        for number, seat in enumerate(flow.match.seats, 1):
            name = self._board.names[number - 1]
            if seat.away:
                lines.append(say("speech.ask.away", name=name))
            if seat.automatic:
                continue
            if (keeps := flow.guessing.scoreboard.standing.get(number)) is not None:
                lines.append(say(f"speech.event.guess_{'keep' if keeps else 'lose'}", name=name))
            if (right := flow.guessing.results.get(number)) is not None:
                lines.append(say(f"speech.event.guess_{'right' if right else 'wrong'}", name=name))
        left = flow.seconds_left
        if left is not None and left < min(HURRY_SECONDS, flow.timer.countdown / 2):
            lines.append(say("speech.ask.hurry"))
        return lines

    def _draw_heading(self, pen: Pen, zone: Rect) -> list[Rect]:
        """Draw the question, and return the places beside it for the two answers."""
        width, height = TOUCH_PROMPT_SIZE if self._board.is_touch else PROMPT_SIZE
        room = centred(zone.center, min(zone.w, pen.px(width)), min(zone.h, pen.px(height)))
        label, *answers = columns(room, (2, 3, 3), pen.px(1))
        if self._flow.is_bots_turn or self._flow.seen.phase is not Phase.TURN:
            pen.headline(say("guess.prompt"), label, BODY + 1, PAPER)
        else:  # with the moves' buttons, the screen has words enough
            crowd = props.outlined("friends", label.h, PAPER)
            pen.image(crowd, (label.right - label.h * 0.6, label.centery))
        return answers

    def _zone(self, has_caption: bool) -> Rect | None:
        """The prompt takes the caption's line or, if that is in use, the moves' empty place."""
        flow, layout = self._flow, self._board.layout
        if not has_caption:
            return layout.caption
        if flow.is_bots_turn or flow.is_forced:
            return layout.moves
        return layout.head_of_row if flow.seen.phase is Phase.DEATH else None  # it is still empty

    def _key_label(self, guessers: Sequence[int], action: Action) -> str:
        """Name the key if it is the same for all who can guess, and otherwise the direction."""
        devices = {each.device for n in guessers for each in self._board.match.seats[n - 1].people}
        labels = {self._board.key_label(device, action) for device in devices}
        labels.discard("")  # a phone or a finger needs none
        return _ARROWS[action] if len(labels) > 1 else "".join(labels)

    def _tap(self, intent: Intent, own: Sequence[int]) -> bool:
        """A finger presses the prompt, or the left or right half of its own seat."""
        if button := button_at(self._buttons, intent.pos):
            self._side_with(own, intent.device, button.key == "keep")
            return True
        for seat in own:
            cell = self._board.layout.seats[seat - 1].cell
            if cell.collidepoint(intent.pos) and not self._board.match.seats[seat - 1].away:
                self._side_with([seat], intent.device, intent.pos[0] < cell.centerx)
                return True
        return False

    def _side_with(self, own: Sequence[int], device: str, is_for: bool) -> None:
        flow = self._flow
        undecided = [seat for seat in own if flow.guess_of(seat, device) != is_for]
        guessed = [seat for seat in undecided if flow.guess(seat, is_for, device=device)]
        if not guessed:
            self._cheer(own, device, is_for)

    def _cheer(self, own: Sequence[int], device: str, is_for: bool) -> None:
        """Everyone on the device calls out, except the acting player if there are others."""
        waiting = [seat for seat in own if seat != self._board.shown.actor]
        for seat in waiting or own:
            self._flow.cheer(seat, boo=not is_for, device=device)
