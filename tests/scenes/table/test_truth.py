"""The table tells the truth about what has been shown, and knows nothing of a face-down card."""

import re
from fractions import Fraction
from random import Random

import pygame
import pytest

from game.play import Match, Record, Seat
from game.play.record import MatchNotes
from game.rules import ACE, Influence, Influences, Phase, Ranking, Rules, Suit, legal_moves
from game.rules import events as ev
from game.rules.prospects import certain_winners
from game.text.tips import Tips
from scenes.kit.cache import cached
from scenes.kit.text.words import in_words
from scenes.stage.canvas import Canvas
from scenes.table.board import Board
from scenes.table.modes.mode import Mode
from scenes.table.scene import Table
from scenes.table.view.tiles import tile_of
from tests.cases import slow_but
from tests.scenes.playing import moves_of


def some_match(seed):
    rng = Random(seed)
    influences = Influences(*rng.choices(list(Influence), k=4)) if seed % 2 else Influences()
    rules = Rules(rng.random() < 0.7, 1, rng.choice(list(Ranking)), influences)
    bots = rng.choices(["random", "bull", "mouse", "steady"], k=rng.choice((2, 3, 4, 7, 12)))
    return Match.begin([Seat(f"P{n}", n, bot) for n, bot in enumerate(bots)], rules, seed=seed)


def bare_table(rig, match):
    mode = Mode()
    mode.board = Board(rig.context, match, tips=Tips())
    return mode, mode.board


def said(mode):
    caption = mode.caption()
    return in_words(*caption.sentences) if caption else ""


def run_chances(cards, draws, suit):
    """The chances of (the suit, the Ace) coming first within so many draws, card by card."""
    hits = sum(suit in card.suits and card != ACE for card in cards)
    found = ace = Fraction(0)
    reached = Fraction(1)
    for left in range(len(cards), max(0, len(cards) - draws), -1):
        found, ace = found + reached * hits / left, ace + reached / left
        reached *= Fraction(max(0, left - hits - 1), left)
    return found, ace


def check_at_rest(mode, state, last_suit):
    """Everything is worked out again from the cards, without the game's own helpers."""
    shown, text, bank = mode.board.shown, said(mode), list(state.bank)
    piles, still_in = list(map(len, state.piles)), set(state.seats) - state.out
    assert (shown.bank, shown.piles, shown.out) == (len(bank), piles, state.out)
    assert [sprite.card for sprite in shown.row] == list(state.row) and not shown.flying

    draws = state.to_draw if state.phase in (Phase.DEATH, Phase.SUMMON) else 1
    found, ace = run_chances(bank, draws, state.named)
    may_go_on = "continue" in map(str, legal_moves(state))
    is_risky = may_go_on or state.phase in (Phase.TURN, Phase.DEATH, Phase.SUMMON)
    assert shown.ace_chance == (ace if is_risky else None)
    if state.phase is Phase.SUMMON:
        assert abs(int(re.search(r"(\d+)%", text)[1]) - 100 * found) < 1
    if state.phase is Phase.DEATH:
        assert f"P{state.player - 1} draws {state.to_draw + len(state.row)}, and keeps" in text
    if need := re.search(r"P(\d+) needs (\d+) more", text):
        assert still_in == {int(need[1]) + 1}
        assert piles[int(need[1])] + int(need[2]) == max(piles) + 1
        assert int(need[2]) <= len(bank) + len(state.row)

    for suit in Suit:
        tile = tile_of(shown.state, suit, shown.firing, shown.decided, with_odds=True)
        assert tile.influence is state.rules.influences.of(suit)
        if state.phase in (Phase.GIFT, Phase.NAME, Phase.SUMMON, Phase.DEATH):
            assert tile.lit == (suit is last_suit)
        if state.phase is Phase.TURN:
            share = sum(card.suits == (suit,) and card != ACE for card in bank) / len(bank)
            if tile.chance is None:
                assert 0.1 < share < 0.4 and not tile.lit
            else:
                assert abs(tile.chance - 100 * share) < 1
            assert set(re.findall(r"\d+", in_words(tile.effect))) == {str(len(state.row) + 1)}
            if not any(card.is_joker for card in state.row):
                assert tile.lit == (suit * 2 in "".join(card.mark for card in state.row))

    if winners := certain_winners(state):
        assert shown.crowned == winners
    else:
        assert all(piles[seat - 1] == max(piles) > 0 for seat in shown.crowned)
        if not state.out and piles.count(max(piles)) == 1:
            assert shown.crowned == (piles.index(max(piles)) + 1,)


@pytest.mark.parametrize("seed", slow_but(range(4), range(24)))
def test_everything_shown_agrees_with_the_engine(start, seed):
    rig, match, last_suit, promised = start(), some_match(seed), None, set()
    mode, board = bare_table(rig, match)
    while match.state.phase is not Phase.OVER:
        step = match.play(match.bot_move())
        board.show(step)
        total = len(step.before.bank) + len(step.before.row) + sum(map(len, step.before.piles))
        while not board.idle:
            board.timeline.advance(0.1)
            shown, text = board.shown, said(mode)
            assert shown.bank + len(shown.row) + len(shown.flying) + sum(shown.piles) == total
            if text.startswith("No ♦"):
                assert not any(Suit.DIAMONDS in sprite.card.suits for sprite in shown.row)
            if shown.ace_chance and not shown.decided:  # it is never about a card already seen
                assert ACE not in [
                    sprite.card for sprite in shown.row if sprite.flip.done(board.now)
                ]
        last_suit = next(
            (e.suit for e in step.events if isinstance(e, ev.InfluenceHappened)), last_suit
        )
        check_at_rest(mode, match.state, last_suit)
        promised.update(re.findall(r"P(\d+) can no longer", said(mode)))
        if len(match.record.moves) % 3 == 0:  # a game that is resumed here shows the same
            check_at_rest(bare_table(rig, Match(match.record))[0], match.state, last_suit)
    assert all(match.state.winners() == (int(name) + 1,) for name in promised)


def frames_until_the_flip(rig, record, move):
    """What is drawn and heard while this move's card is face down."""
    match, heard = Match(record), []
    cached.fit_window(rig.stage.window.size)  # faces change sooner when they are in the cache
    mode, board = bare_table(rig, match)
    rig.context.audio.play = lambda *sound: heard.append(sound)
    rig.context.audio.music = lambda *music: heard.append(music)
    board.show(match.play(move))
    cards, pictures = len(board.shown.row), []
    while True:
        board.update(0.06)
        if len(board.shown.row) > cards and board.shown.row[-1].flip.at(board.now) >= 0.5:
            return pictures
        canvas, picture = Canvas(), pygame.Surface(rig.stage.window.size)
        canvas.backdrop(picture.copy())
        Table(mode).draw(canvas)
        canvas.paint(picture)
        pictures.append((pygame.image.tobytes(picture, "RGB"), list(heard)))


@pytest.mark.parametrize("seed", slow_but([1], range(6)))
def test_nothing_depends_on_a_card_that_is_face_down(start, seed):
    rig, match, rng, draws = start("--size", "640x480"), some_match(seed), Random(seed), []
    while match.state.phase is not Phase.OVER:
        before, move = match.record, match.bot_move()
        if move.takes_card and match.state.phase is not Phase.OPENING and len(match.state.bank) > 1:
            other = rng.choice([card for card in match.state.bank if card != ACE])
            draws.append((before, move.dealt(ACE), move.dealt(other)))
        match.play(move)
    for record, ace, other in [*rng.sample(draws, min(2, len(draws))), draws[-1]]:
        frames = frames_until_the_flip(rig, record, ace)
        assert len(frames) > 3 and frames == frames_until_the_flip(rig, record, other)


def test_a_lone_survivor_who_is_behind_wears_no_crown(start):
    seats = (Seat("Ada", 0), Seat("Bo", 1))
    row = ", ".join(f"draw {rank}{suit}" for rank in "234" for suit in "SHDC")
    moves = moves_of(f"{row}, last KH, last QH, draw AD")
    record = Record(("Ada", "Bo"), Rules(), moves, 1, match=MatchNotes("test", seats))
    assert 2 not in bare_table(start(), Match(record))[1].shown.crowned
