"""The screen that stays after the ceremony: the standings, the awards and the chart."""

from dataclasses import replace
from typing import NamedTuple

from pygame import Rect

from game.phones.phones import Phones
from game.phones.results import who_won
from game.play import Match, Seat
from game.play.story import Award, Feat, Story, story_of
from game.solo.restart import is_alone

from ..kit.cast import Mood, Pose
from ..kit.colours import GOLD, INK, PAPER, mix
from ..kit.pen import Pen, sketched
from ..kit.rects import centred, columns, grid, inset, rows, split_square
from ..kit.seating import colour_of
from ..kit.style import BODY, LABEL, SMALL, Style
from ..kit.text.fonts import Face
from ..kit.text.words import in_words, labelled, say, shown_names
from ..kit.timeline import Tween, ease_out
from ..kit.widgets.news import news_corner
from ..kit.widgets.qr import address_and_code, draw_wide_invitation
from .chart import draw_chart
from .figures import blinks, draw_banner
from .pillars import draw_placed, mood_of, spots_for
from .placings import match_placings, placing_in_words, round_placings, upset, winners_of

CHART = Tween(0, 0.8, ease_out)
AWARDS_AT, AWARD_EVERY = 0.5, 0.35  # seconds
SIDE_BY_SIDE_UP_TO = 5  # seats; more need the whole width for their pillars
FLAT_FROM = 3  # times as wide as it is high, from which the guesser's thumb is beside the words
_FEAT_ICONS = {
    Feat.LONGEST_ROW: "cards",
    Feat.NARROWEST_ESCAPE: "bust",
    Feat.BIGGEST_HAUL: "medal",
    Feat.MOST_GENEROUS: "influence_gift",
}


class _SummaryAreas(NamedTuple):
    title: Rect
    reason: Rect
    places: Rect  # the pillars
    chart: Rect
    awards: Rect
    facts: Rect
    guesser: Rect  # the best guesser's title; it has no size if nobody has guessed right


class Summary:
    """Everything on the last screen but its buttons."""

    def __init__(self, match: Match, phones: Phones, is_party: bool, is_fixed: bool) -> None:
        """With `is_fixed` there is only one way on, so nobody needs the QR code."""
        self._match, self._phones, self._is_fixed = match, phones, is_fixed
        self._is_party, self.shows_details = is_party, False
        self.story, self._names = _story_to_tell(match, is_party), shown_names(match.seats)
        self._standings = sorted(match_placings(match), key=lambda placing: placing.place)
        self.placings = match_placings(match) if match.over else round_placings(match)
        self.title, notes = in_words(who_won(match, self._names)), match.notes
        if notes.rounds == 1:
            self.reason = upset(self.placings)
        elif match.over:
            self.reason = say("results.match_rule")
        else:
            self.reason = say("results.match_so_far", n=notes.round, of=notes.rounds)

    @property
    def is_brief(self) -> bool:
        """Whether this is a party's first page, which has no chart."""
        return self._is_party and not (self._is_fixed or self.shows_details)

    def draw(self, pen: Pen, elapsed: float) -> None:
        """Draw the screen as it is so many seconds after it appeared."""
        areas, moving = self._areas(pen.style), not pen.style.reduced_motion
        seats, winners = self._match.seats, winners_of(self.placings)
        spots = spots_for(pen.style, areas.places, self._standings)
        for placing, spot in zip(self._standings, spots, strict=True):
            mood = Mood.GLOATING if placing.place == 1 else mood_of(placing, len(seats))
            draw_placed(pen, placing, spot, Pose(mood, blink=moving and blinks(placing, elapsed)))
        colour = colour_of(winners[0].seat) if len(winners) == 1 else GOLD
        draw_banner(pen, areas.title, self.title, colour)
        pen.text(self.reason, areas.reason, BODY, outlined=True)
        pen.text(self._small_print(), areas.facts, SMALL, pen.style.quiet, outlined=True)
        if self._has_code:
            draw_wide_invitation(pen, areas.chart, self._phones)
        elif not self.is_brief:
            draw_chart(pen, areas.chart, self.story, seats, CHART.at(elapsed) if moving else 1)
        names, cells = self._names, grid(areas.awards, 2, 2, pen.px(1))
        if len(self.story.awards) == 1:
            cells = [centred(areas.awards.center, min(areas.awards.w, pen.px(60)), cells[0].h)]
        for index, award in enumerate(self.story.awards):
            if elapsed >= AWARDS_AT + index * AWARD_EVERY:
                seat, name = seats[award.seat - 1], names[award.seat - 1]
                _draw_award(pen, tuple(cells[index]), award, seat, name)
        if self.story.best_guessers and elapsed >= AWARDS_AT:
            guessers = tuple(names[seat - 1] for seat in self.story.best_guessers)
            _draw_guesser(pen, tuple(areas.guesser), guessers, self.story.guess_points)

    def room_for_news(self, style: Style) -> Rect:
        """Return the corner beside the title or, in a narrower window, a place that hides least."""
        areas, corner = self._areas(style), news_corner(style)
        if corner.right <= areas.title.left:
            return corner
        spare = areas.awards if self._has_code else areas.chart  # never over the QR code
        if self.is_brief and (self._is_bare or not style.portrait):
            spare = areas.title  # the winner has just filled the screen
        return centred(spare.center, min(spare.w, style.px(45)), corner.h)

    def in_words(self) -> list[str]:
        lines = [self.title, self.reason, *map(placing_in_words, self._standings)]
        for award in self.story.awards:
            winner = _won_by(award, self._names[award.seat - 1])
            lines.append(labelled(say(f"award.{award.feat}"), winner))
        return [*lines, address_and_code(self._phones)] if self._has_code else lines

    def _small_print(self) -> str:
        match, facts = self._match, []
        if match.over and match.notes.rounds > 1:
            facts.append(in_words(who_won(match, self._names, round_only=True)))
        if self.shows_details:
            facts.append(say("results.seed", n=match.seed))
        if match.notes.waiting:
            facts.append(say("table.waiting", n=len(match.notes.waiting)))
        return say("list.facts").join(facts)

    @property
    def _has_code(self) -> bool:
        """The QR code takes the chart's place, if somebody who scans it now would play next."""
        is_closed = self._is_fixed or self._match.record.occasion
        return bool(self._phones.address) and not (is_closed or self.shows_details)

    @property
    def _is_bare(self) -> bool:
        """Whether the pillars have the screen to themselves."""
        has_more = self._has_code or self.story.awards or self.story.best_guessers
        return self.is_brief and not has_more

    def _areas(self, style: Style) -> _SummaryAreas:
        area, has_guesser, guesser = style.area, bool(self.story.best_guessers), Rect()
        if style.portrait:
            title, reason, facts = area(4, 1.5, 92, 7), area(3, 8.5, 94, 4), area(3, 84, 94, 2.5)
            places, chart, awards = area(3, 13, 94, 46), area(3, 60, 94, 13), area(3, 73.5, 94, 10)
            if has_guesser:
                places, guesser = area(3, 13, 94, 41), area(3, 54.5, 94, 5)
            if self._is_bare:
                places = area(3, 13, 94, 70)
            return _SummaryAreas(title, reason, places, chart, awards, facts, guesser)
        title, reason, facts = area(22, 1.5, 56, 11.5), area(3, 13, 94, 4.5), area(3, 84, 94, 4)
        if self.is_brief and (self._is_bare or len(self._names) > SIDE_BY_SIDE_UP_TO):
            places = area(3, 17, 94, 66 if self._is_bare else 46)
            # What there is of the code, the guesser and the awards stands in one centred row.
            widths = 30 * self._has_code, 18 * has_guesser, 46 * bool(self.story.awards)
            strip = area(50 - sum(widths) / 2, 65, sum(widths), 18)
            chart, guesser, awards = (inset(b, style.px(0.5), 0) for b in columns(strip, widths))
        elif len(self._names) <= SIDE_BY_SIDE_UP_TO:
            places, chart, awards = area(2, 19, 54, 64), area(57, 27, 41, 35), area(57, 63, 41, 20)
            if has_guesser:
                guesser, chart = area(57, 20, 41, 11), area(57, 32, 41, 30)
            if self.is_brief and not self._has_code:  # nothing stands in the chart's place
                guesser, awards = guesser.move(0, chart.h // 2), awards.move(0, -chart.h // 2)
        else:
            places, chart, awards = area(3, 17, 94, 46), area(3, 65, 42, 18), area(46, 65, 51, 18)
            if has_guesser:
                chart, guesser = area(3, 65, 28, 18), area(31.5, 65, 14, 18)
        return _SummaryAreas(title, reason, places, chart, awards, facts, guesser)


def _story_to_tell(match: Match, is_party: bool) -> Story:
    """A party hears only of remarkable feats, and someone who plays alone only of their own."""
    story, seats = story_of(match.record), match.seats
    awards = story.awards
    if is_party:
        awards = tuple(award for award in awards if award.is_remarkable(len(seats)))
    elif is_alone(match):
        awards = tuple(award for award in awards if seats[award.seat - 1].people)
    guessers = tuple(seat for seat in story.best_guessers if seats[seat - 1].people)
    return replace(story, awards=awards, best_guessers=guessers)


def _won_by(award: Award, name: str) -> str:
    """Say who won an award and with what. A bare number would run into a name like Bull 2."""
    key = "award.narrowest_escape_by" if award.feat is Feat.NARROWEST_ESCAPE else "award.cards"
    return say(key, name=name, n=award.value)


@sketched
def _draw_award(pen: Pen, cell: tuple[int, ...], award: Award, seat: Seat, name: str) -> None:
    box, colour = Rect(cell), colour_of(seat)
    pen.plate(box, line=colour)
    picture, words = columns(inset(box, pen.px(1), pen.px(0.7)), (1, 5.4), pen.px(0.6))
    pen.icon(_FEAT_ICONS[award.feat], inset(picture, pen.px(0.3)), colour)
    title, who = rows(inset(words, 0, -pen.px(0.3)), 2, pen.px(0.6))
    pen.headline(say(f"award.{award.feat}"), title, BODY)
    pen.text(_won_by(award, name), who, SMALL, colour, face=Face.HEAVY)


@sketched
def _draw_guesser(pen: Pen, cell: tuple[int, ...], names: tuple[str, ...], points: int) -> None:
    """Draw a golden plate for whoever guessed best at "Keep or lose?", with their points."""
    box = Rect(cell)
    pen.plate(box, mix(INK, GOLD, 0.16), GOLD, bold=True)
    inner = inset(box, pen.px(1.4), pen.px(0.8))
    if box.w >= FLAT_FROM * box.h:
        picture, words = split_square(inner, pen.px(1))
        title, who = rows(words, 2)
    else:
        picture, title, who = rows(inner, (4, 5, 7))
    pen.icon("cheer", inset(picture, picture.h / 8), GOLD)
    pen.headline(say("guess.title"), title, LABEL, GOLD)
    key = {1: "guess.best", 2: "guess.best_two"}.get(len(names), "guess.best_many")
    holders = say(key, name=names[0], other=names[-1], players=len(names), n=points)
    pen.text(holders, who, BODY, PAPER, face=Face.HEAVY)
