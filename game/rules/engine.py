"""Which moves are legal, and what each of them does."""

from collections.abc import Callable
from typing import ParamSpec, assert_never

from . import events as ev
from . import jokers
from .cards import ACE, Card, Suit
from .checks import check_type, wrong_type
from .moves import DRAW, LAST, IllegalMove, Move, Verb
from .ruleset import MAX_PLAYERS, Influence
from .state import Phase, State, seats_after

Fields = ParamSpec("Fields")

# Nearly every move needs these, and a plain name is quicker to look up than an enum's member.
_OPENING, _TURN, _FINAL, _LAST = Phase.OPENING, Phase.TURN, Phase.FINAL, Verb.LAST
_DRAWS = {Verb.DRAW: DRAW, Verb.LAST: LAST}
_GIFTS = {seat: Move(Verb.GIVE, seat=seat) for seat in range(1, MAX_PLAYERS + 1)}
# The phases in which the choices are always the same.
_FIXED_CHOICES: dict[Phase, tuple[Move, ...]] = {
    Phase.OPENING: (DRAW,),
    Phase.TURN: (DRAW, LAST),
    Phase.NAME: tuple(Move(Verb.NAME, suit=suit) for suit in Suit),
    Phase.SUMMON: (DRAW,),
    Phase.DEATH: (DRAW,),
    Phase.FINAL: (DRAW,),
    Phase.OVER: (),
}


def legal_moves(state: State) -> tuple[Move, ...]:
    """Return what the acting seat may choose now. `draw` and `last` come without a card.

    >>> print(*legal_moves(new_game(2, first=1)))
    draw last
    """
    check_type("state", state, State)
    choices = _FIXED_CHOICES.get(state.phase)
    if choices is not None:
        return choices
    if state.phase == Phase.GIFT:
        return tuple([_GIFTS[seat] for seat in sorted(state.others())])
    return jokers.options(state.readings, state.declared)


def apply(state: State, move: Move) -> tuple[State, tuple[ev.Event, ...]]:
    """Make a move, and return the next state and the events, or raise `IllegalMove`.

    A `draw` or a `last` must name its card.

    >>> state, happened = apply(new_game(2, first=1), Move.parse("last 4H"))
    >>> state.pile(1), happened[-2]
    (1, Earned(seat=1, count=1))
    """
    check_choice(state, move)
    _check_card(state, move)
    log: list[ev.Event] = []
    position = MutableState(state, log)
    position.play(move)
    return position.frozen(), tuple(log)


def check_choice(state: State, move: Move) -> None:
    """Raise `IllegalMove` unless the acting seat may choose this move, whatever card it names."""
    legal = legal_moves(state)
    if not isinstance(move, Move):
        raise wrong_type("move", move, "a Move, such as DRAW or Move.parse('give 2')")
    if move in legal:
        return
    if not legal:
        raise IllegalMove(f"'{move}' comes after the end of the game")
    choice = move
    if move.suit is None and move.seat is None:
        choice = _DRAWS.get(move.verb, move)  # the same move without its card
    if choice not in legal:
        choices = " or ".join(f"'{option}'" for option in legal)
        fix = f"seat {state.player} must play {choices}"
        raise IllegalMove(f"'{move}' is not legal in the {state.phase} phase: {fix}")


def _check_card(state: State, move: Move) -> None:
    if move.card is None and move.takes_card:
        raise IllegalMove(f"'{move}' must name the card that was drawn")
    if move.card is not None and move.card not in state.bank:
        why = ": this game has no jokers" if move.card.is_joker and not state.rules.jokers else ""
        raise IllegalMove(f"{move.card} is not in the bank{why}")


def stays_in_opening(card: Card) -> bool:
    """Whether this card keeps its seat in the draw that decides who starts."""
    return Suit.DIAMONDS in card.suits and card != ACE


class MutableState:
    """The fields of a `State`, and the rules that change them. It does not check the moves.

    One move can change a position several times, and a new `State` for each change would be slow.
    What happens is added to `log`. Without a log no events are made, which is quicker.
    """

    def __init__(self, state: State, log: list[ev.Event] | None = None) -> None:
        (
            self.rules, self.phase, self.player, self.bank, self.piles, self.out,
            self.row, self.readings, self.declared, self.to_draw, self.named, self.contenders,
        ) = state  # fmt: skip
        self._log = log

    def frozen(self) -> State:
        """Return the position as it is now."""
        fields = (
            self.rules, self.phase, self.player, self.bank, self.piles, self.out,
            self.row, self.readings, self.declared, self.to_draw, self.named, self.contenders,
        )  # fmt: skip
        return tuple.__new__(State, fields)  # what `State(*fields)` does, in half the time

    def play(self, move: Move) -> None:
        """Make a legal move. A `draw` or a `last` must name a card of the bank."""
        verb, card, suit, seat = move
        if card is not None:
            self._draw(card, declared=verb == _LAST)
        elif seat is not None:
            self._earn(seat)
            self._next_turn()
        elif verb == Verb.NAME and suit is not None:
            self._note(ev.Named, self.player, suit)
            self.phase, self.named = Phase.SUMMON, suit
        else:
            self._settle(suit)

    def _note(
        self, event: Callable[Fields, ev.Event], *fields: Fields.args, **named: Fields.kwargs
    ) -> None:
        if self._log is not None:
            self._log.append(event(*fields, **named))

    def _draw(self, card: Card, declared: bool) -> None:
        if declared:
            self._note(ev.Declared, self.player)
        self._note(ev.Drawn, self.player, card, self.phase)
        self.bank = self.bank.without(card)
        self.row = (*self.row, card)
        self.declared = declared
        if self.phase is _OPENING:
            self._opening_card()
        elif self.phase is _FINAL:
            self._earn(self.player)
            self._next_turn()
        elif card == ACE:
            self._ace()
        elif self.phase is not _TURN:
            self._forced_card(card)
        elif len(self.readings) == len(card.suits) == 1:
            self._plain_card(card.suits[0])
        else:
            self._card_among_jokers(card)

    def _opening_card(self) -> None:
        """Pass to the next contender or, when all have drawn, keep those who drew a diamond."""
        if len(self.row) < len(self.contenders):
            self.player = self.contenders[len(self.row)]
            return
        drawn = zip(self.contenders, self.row, strict=True)
        diamonds = [seat for seat, card in drawn if stays_in_opening(card)]
        staying = tuple(diamonds) or self.contenders
        self._note(ev.OpeningRoundEnded, staying, again=not diamonds)
        self._return_row()
        self.player, self.contenders = staying[0], staying
        if len(staying) == 1:
            self.phase, self.contenders = _TURN, ()
            self._note(ev.TurnStarted, self.player, _TURN)

    def _plain_card(self, suit: Suit) -> None:
        """A card of a turn whose row can be read in only one way."""
        reading = self.readings[0].then(suit)
        self.readings = (reading,)
        if self.declared or reading.ends_turn:
            self._influence(suit)
        elif suit in reading.armed:
            self._note(ev.Armed, suit)

    def _card_among_jokers(self, card: Card) -> None:
        """Ask the player if the jokers leave a choice, and otherwise take the only way."""
        self.readings = jokers.extended(self.readings, card)
        options = jokers.options(self.readings, self.declared)
        if len(options) > 1:
            self.phase = Phase.JOKER
        else:
            self._settle(options[0].suit)

    def _settle(self, stop: Suit | None) -> None:
        """End the turn with a suit's influence or, with None, let it go on."""
        before = self.readings
        if stop is None:
            kept = jokers.going_on(before)
        else:
            endings = jokers.ending(before, self.declared)
            kept = tuple(reading for reading in endings if reading.newest == stop)
        self.phase, self.readings = _TURN, kept
        for index, suit in jokers.newly_fixed(before, kept):
            self._note(ev.JokerFixed, index, suit)
        if stop is None:
            for suit in jokers.newly_armed(before, kept):
                self._note(ev.Armed, suit)
        else:
            self._influence(stop)

    def _influence(self, suit: Suit) -> None:
        """Carry out the influence of the suit that ended the turn."""
        influence, x = self.rules.influences.of(suit), len(self.row)
        self._note(ev.InfluenceHappened, self.player, suit, influence, x, self.declared)
        match influence:
            case Influence.LIFE:
                self._earn(self.player)
                self._next_turn()
            case Influence.GIFT if len(self._others()) > 1:
                self.phase = Phase.GIFT
            case Influence.GIFT:
                self._earn(self._next_player())
                self._next_turn()
            case Influence.DEATH:
                self._earn(self.player)
                self._next_turn(death=x)
            case Influence.SUMMON:
                self.phase, self.to_draw = Phase.NAME, x
            case _:
                assert_never(influence)

    def _forced_card(self, card: Card) -> None:
        """One card of a DEATH or a SUMMON."""
        hit = self.named in card.suits
        if not hit and self.to_draw > 1:
            self.to_draw -= 1
            return
        won = hit or self.phase is Phase.DEATH
        self._note(ev.RunEnded, self.player, self.phase, won)
        if won:
            self._earn(self.player)
        else:
            self._return_row()
        self._next_turn()

    def _ace(self) -> None:
        """Share the row out equally among the others, and put the rest back with the Ace."""
        busted = self.phase is not Phase.SUMMON
        self._note(ev.AceStruck, self.player, busted)
        others = self._others()
        cards_each = (len(self.row) - 1) // len(others) if others else 0
        takers = others * cards_each  # the seat for each card, from the start of the row
        if takers:
            self._note(ev.Shared, takers)
        for seat, card in zip(takers, self.row, strict=False):
            self._add_to_pile(seat, (card,))
        self.row = self.row[len(takers) :]
        if busted:
            self.out = self.out | {self.player}
        self._return_row()
        self._next_turn()

    def _earn(self, seat: int) -> None:
        self._note(ev.Earned, seat, len(self.row))
        self._add_to_pile(seat, self.row)
        self.row = ()

    def _add_to_pile(self, seat: int, cards: tuple[Card, ...]) -> None:
        piles = list(self.piles)
        piles[seat - 1] += cards
        self.piles = tuple(piles)

    def _return_row(self) -> None:
        self._note(ev.Returned, len(self.row))
        self.bank = self.bank.with_returned(self.row)
        self.row = ()

    def _next_turn(self, death: int = 0) -> None:
        """End the game or start the next seat's turn, in which a DEATH forces `death` draws."""
        self.readings, self.declared, self.named = jokers.EMPTY_ROW, False, None
        self.contenders = ()
        cards_left = len(self.bank.cards)
        if not cards_left or len(self.out) == len(self.piles):
            self.phase, self.to_draw = Phase.OVER, 0
            self._note(ev.GameEnded, self.frozen().leaders())
            return
        self.player, self.to_draw = self._next_player(), death
        if death:
            self.phase = Phase.DEATH
        elif cards_left == 1:
            self.phase = _FINAL
        else:
            self.phase = _TURN
        self._note(ev.TurnStarted, self.player, self.phase)

    def _others(self) -> tuple[int, ...]:
        return seats_after(self.player, len(self.piles), frozenset(self.out))

    def _next_player(self) -> int:
        others = self._others()
        return others[0] if others else self.player
