"""Shows a team's votes as they come, and then who wanted otherwise."""

from math import ceil

from pygame import Rect

from game.play.flow import Flow, Played
from game.play.party.deeds import outvoted
from game.play.party.votes import VOTE_SECONDS
from game.rules import Move, Phase, Verb
from game.text.message import Message

from ..kit.colours import GOLD, PAPER
from ..kit.pen import Pen
from ..kit.text.words import say, shown_name
from .board import Board
from .prompts import QUESTIONS, Prompts
from .view.team import Ballot, ShownVotes

GRUMBLE_SECONDS = 2.5  # real ones
MOST_NAMED = 3
_WORDS = {Verb.DRAW: "prompt.turn", Verb.LAST: "prompt.last", Verb.CONTINUE: "prompt.go_on"}


class TeamVotes:
    def __init__(self, flow: Flow, board: Board, prompts: Prompts) -> None:
        self._flow, self._board, self._prompts = flow, board, prompts
        self._played: Played | None = None  # a team's move, until its card falls
        self._settled: tuple[int, ShownVotes] = 0, ShownVotes()  # the seat, and its last votes
        self._grumble: tuple[Message | None, float] = None, 0  # and the time at which it goes
        self._heard: dict[str, Move] = {}
        self._voters = flow.voters  # as last seen: a new captain would give a turn's end away

    @property
    def grumble(self) -> Message | None:
        """Who wanted otherwise. It makes way for the next question."""
        message, until = self._grumble
        is_asking = self._flow.choices and self._flow.seen.phase in QUESTIONS
        return message if self._board.time < until and not is_asking else None

    def note(self, played: Played) -> None:
        """Keep a move's votes in view while it is shown."""
        if not self._flow.match.seats[played.step.before.player - 1].members:
            return
        ballots = tuple(self._ballot(name, move) for name, move in played.wishes.items())
        if ballots:
            self._played, self._grumble = played, (None, 0)
        self._settled = played.step.before.player, ShownVotes(ballots=ballots)

    def update(self) -> None:
        """Tick for each new vote, and name the outvoted as the card falls."""
        flow, board = self._flow, self._board
        if flow.vote.moves and flow.vote.moves != self._heard:
            board.cues.sound("pop", flow.seen.player)
        self._heard = dict(flow.vote.moves)
        if not flow.is_showing:
            self._voters = flow.voters
        if self._played and (board.shown.revealed >= flow.position or not flow.is_showing):
            others = outvoted(self._played.step, self._played.wishes)
            self._played = None
            if others:
                self._grumble = self._wanted(others), board.time + GRUMBLE_SECONDS

    def shown(self) -> ShownVotes:
        """Return what stands beside the names of the team on the stage."""
        flow = self._flow
        if flow.is_showing and self._settled[0] == self._board.shown.actor:
            return self._settled[1]
        if len(flow.choices) < 2 or not flow.voters:
            return ShownVotes()
        ballots = []
        for name, _, device in flow.match.seats[flow.seen.player - 1].members:
            if move := flow.vote.moves.get(name):
                ballots.append(self._ballot(name, move))
            elif move := self._prompts.cursor_of(device):
                ballots.append(self._ballot(name, move)._replace(is_cast=False))
            else:
                ballots.append(Ballot(name, is_absent=device in flow.absent))
        left = flow.vote.seconds_left
        clock = "" if left is None else say("table.seconds", n=ceil(left))
        captain = say("teams.captain", name=shown_name(flow.voters[0].name))
        return ShownVotes(captain if len(flow.voters) > 1 else "", clock, tuple(ballots))

    def in_words(self) -> list[str]:
        """Return the vote, for speech. Its first lines stay all turn, and so are said once."""
        if len(self._voters) < 2 or self._flow.seen.phase in (Phase.OPENING, Phase.OVER):
            return []
        lines = [say("teams.vote"), say("teams.tie", name=shown_name(self._voters[0].name))]
        for name, move in self._flow.vote.moves.items():
            lines.append(say("teams.voted", name=shown_name(name), move=self._words(move)))
        return lines

    def draw(self, pen: Pen) -> None:
        """Draw each button's votes, and the time that is left."""
        flow = self._flow
        if (left := flow.vote.seconds_left) is None or not flow.choices:
            return
        votes = [str(move) for move in flow.vote.moves.values()]
        for button in self._prompts.buttons(flow.choices):
            if count := votes.count(button.key):
                corner = button.box.right - pen.px(2), button.box.top - pen.px(0.7)
                pen.tag(str(count), corner, pen.px(8), PAPER)
        draw_fuse(pen, self._board.layout.actor_name, left / VOTE_SECONDS)

    def _ballot(self, name: str, move: Move) -> Ballot:
        return Ballot(name, self._words(move), self._prompts.colour_of(move), is_cast=True)

    def _words(self, move: Move) -> str:
        if move.seat:
            return self._board.names[move.seat - 1]
        return move.suit.symbol if move.suit else say(_WORDS[move.verb])

    def _wanted(self, others: dict[str, Move]) -> Message:
        names = ", ".join(shown_name(name) for name in list(others)[:MOST_NAMED])
        if len(others) > MOST_NAMED:
            names += f" +{len(others) - MOST_NAMED}"
        moves = " / ".join(dict.fromkeys(self._words(move) for move in others.values()))
        return Message("teams.wanted", names=names, move=moves)


def draw_fuse(pen: Pen, plate: Rect, share: float) -> None:
    """Draw the time that is left along the foot of the acting seat's name."""
    pen.bar(Rect(plate.x, plate.bottom - pen.px(0.7), plate.w, pen.px(1.4)), share, GOLD)
