from itertools import product
from types import SimpleNamespace

import pygame
import pytest
from pygame import Rect, Surface

from game.bots import BOTS
from game.play import Seat
from scenes.kit.cast import (
    Mood,
    Pose,
    character_of,
    draw_character,
    draw_demon_claws,
    draw_peeking_demon,
    head_top,
    portrait,
)
from scenes.kit.cast.layers import image_of, layers_of
from scenes.kit.colours import SEATS
from scenes.stage.canvas import Canvas
from tools.art.sheet import everyone

SIDE = 70
BOX = Rect(40, 30, SIDE, SIDE)
CARD = Rect(100, 200, 100, 140)
CAT = character_of(Seat("Cat", 4))
each_character = pytest.mark.parametrize("character", everyone(), ids=lambda who: who.body)


@pytest.fixture(autouse=True, scope="module")
def window():
    pygame.display.init()
    window = pygame.Window(size=(8, 8))
    window.get_surface()
    yield
    window.destroy()


def drawn(draw, *arguments):
    """What a drawing function puts on the canvas."""
    pen = SimpleNamespace(canvas=Canvas())
    draw(pen, *arguments)
    return pen.canvas.items


def painted(items):
    """The smallest rectangle round the visible pixels of these items."""
    screen = Surface((400, 400), pygame.SRCALPHA)
    for item in items:
        screen.blit(item.image, item.box, (*item.crop, *item.box[2:]))
    return screen.get_bounding_rect(min_alpha=128)


def pixels(character, **pose):
    return pygame.image.tobytes(portrait(character, SIDE, Pose(**pose)), "RGBA")


def area_near(image, colour):
    return pygame.mask.from_threshold(image, colour, (24, 24, 24, 255)).count()


def test_every_emblem_and_built_in_bot_has_a_body_of_its_own():
    seats = [Seat("", look) for look in range(len(SEATS))] + [Seat("", 0, bot) for bot in BOTS]
    assert len({pixels(character_of(seat)) for seat in seats}) == len(seats)


def test_somebodys_own_bot_is_the_robot():
    assert character_of(Seat("Mine", 3, "my_bot")) == character_of(Seat("Steady", 3, "steady"))


@pytest.mark.parametrize("look", range(len(SEATS)))
def test_an_emblem_is_in_its_seats_colour(look):
    assert area_near(portrait(character_of(Seat("", look)), 100), SEATS[look]) > 300


@pytest.mark.parametrize("bot", list(BOTS))
def test_a_bot_wears_its_seats_colour(bot):
    wearing, not_wearing = (portrait(character_of(Seat("", look, bot)), 200) for look in (9, 2))
    assert area_near(wearing, SEATS[9]) > area_near(not_wearing, SEATS[9]) + 200


@each_character
def test_every_mood_looks_different_alive_and_as_a_ghost(character):
    poses = list(product(Mood, (False, True)))
    assert len({pixels(character, mood=mood, ghost=ghost) for mood, ghost in poses}) == len(poses)


@each_character
def test_a_character_blinks_and_looks_in_every_direction(character):
    looks = {pixels(character, gaze=gaze) for gaze in product((-1, 0, 1), repeat=2)}
    assert len(looks | {pixels(character, blink=True)}) == 10


@each_character
def test_a_character_stands_in_its_box_and_a_crown_touches_its_head(character):
    for mood, ghost in product(Mood, (False, True)):
        items = drawn(draw_character, character, BOX, Pose(mood, ghost=ghost))
        assert BOX.inflate(2, 2).contains(painted(items)), (mood, ghost)
    assert abs(painted(drawn(draw_character, character, BOX)).bottom - BOX.bottom) <= 1
    x, y = head_top(character, Rect(0, 0, SIDE, SIDE))
    assert y < SIDE * 0.4 and portrait(character, SIDE).get_at((x, y + 1)).a == 255


@each_character
def test_no_part_is_cut_off_by_the_edge_of_its_image(character):
    margin = 6
    poses = [*map(Pose, Mood), Pose(blink=True), Pose(ghost=True)]
    for layer in {layer for pose in poses for layer, _ in layers_of(character, SIDE, pose)}:
        size = Rect((0, 0), layer.size).inflate(2 * margin, 2 * margin).size
        moved = f"translate({margin} {margin}) {layer.transform}"
        roomy = image_of(layer._replace(size=size, transform=moved))
        inside = Rect((margin, margin), layer.size)
        assert inside.contains(roomy.get_bounding_rect(min_alpha=100)), layer.parts


def test_a_ghost_is_see_through():
    middle = SIDE // 2, SIDE * 3 // 4
    assert portrait(CAT, SIDE).get_at(middle).a == 255
    assert 100 < portrait(CAT, SIDE, Pose(ghost=True)).get_at(middle).a < 230


@pytest.mark.parametrize("pose", [Pose(blink=True), Pose(gaze=(1, -1))])
def test_a_blink_or_a_glance_changes_one_small_image(pose):
    (changed,) = set(drawn(draw_character, CAT, BOX, pose)) - set(drawn(draw_character, CAT, BOX))
    assert changed.image.width * changed.image.height < SIDE * SIDE / 4


def test_the_demon_rises_with_its_boldness_and_stays_above_the_card():
    peeks = [painted(drawn(draw_peeking_demon, CARD, step / 4)) for step in range(5)]
    heights = [peek.h for peek in peeks]
    assert heights == sorted(set(heights))
    assert 0 < heights[0] < CARD.h * 0.1 and CARD.h * 0.55 < heights[-1] <= CARD.h * 0.6
    assert {peek.bottom for peek in peeks} == {CARD.top}


def test_the_claws_grip_the_cards_top_edge_one_after_the_other():
    assert [len(drawn(draw_demon_claws, CARD, boldness)) for boldness in (0, 0.5, 1)] == [0, 1, 2]
    claws = painted(drawn(draw_demon_claws, CARD, 1))
    assert claws.top < CARD.top < claws.bottom
