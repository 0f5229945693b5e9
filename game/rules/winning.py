"""Who wins, and whether that is certain, from counts alone.

The engine, the bots and the forecast all ask here. `piles` holds each seat's number of cards,
seat 1 first, and `still_in` holds the seats that have not busted.
"""

from collections.abc import Sequence

from .ruleset import Ranking

Standing = tuple[bool, int]  # whether a seat ranks as a survivor, and its pile


def standing(pile: int, is_in: bool, ranking: Ranking) -> Standing:
    """Return what a seat is ranked by. Higher is better."""
    return is_in and ranking is Ranking.SURVIVORS_FIRST, pile


def places(piles: Sequence[int], still_in: Sequence[int], ranking: Ranking) -> tuple[int, ...]:
    """Return each seat's place if the game ended now. Equal seats share one."""
    standings = [standing(pile, seat in still_in, ranking) for seat, pile in enumerate(piles, 1)]
    best_first = sorted(standings, reverse=True)
    return tuple([1 + best_first.index(own) for own in standings])


def leaders(piles: Sequence[int], still_in: Sequence[int], ranking: Ranking) -> tuple[int, ...]:
    """Return the seats that would win if the game ended now."""
    by_seat = enumerate(places(piles, still_in, ranking), 1)
    return tuple([seat for seat, place in by_seat if place == 1])


def can_catch(pile: int, biggest: int, unearned: int, ranking: Ranking) -> bool:
    """Whether a seat that is still in could yet rank as high as the biggest pile.

    At best it survives and earns every `unearned` card, while the biggest pile's owner busts.
    """
    return standing(pile + unearned, True, ranking) >= standing(biggest, False, ranking)


def certain_winners(
    piles: Sequence[int], still_in: Sequence[int], unearned: int, ranking: Ranking
) -> tuple[int, ...]:
    """Return the seats with the biggest pile if no rival can catch them, and otherwise none."""
    biggest = max(piles)
    for seat in still_in:
        pile = piles[seat - 1]
        leads_alone = pile == biggest and piles.count(biggest) == 1
        if not leads_alone and can_catch(pile, biggest, unearned, ranking):
            return ()
    return leaders(piles, still_in, ranking)
