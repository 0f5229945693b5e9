"""The characters, as pieces of SVG that the game puts together."""

import json

from . import arms, bots, clothes, demon, earth_emblems, extras, eyes, mouths, sky_emblems
from .body import Body, ghost_tail, halo
from .paint import Part

WHOLE_BOX = (0, 0, 100, 100)
GHOST_BOX = (0, 0, 100, 120)  # the tail hangs below the feet until the game shrinks the ghost


def _bodies() -> dict[str, Body]:
    """Every body, under the name of its badge."""
    emblems = (
        sky_emblems.bolt(),
        sky_emblems.shining_star(),
        sky_emblems.moon(),
        sky_emblems.rocket(),
        earth_emblems.cat(),
        earth_emblems.ghost(),
        sky_emblems.flame(),
        sky_emblems.planet(),
        earth_emblems.anchor(),
        earth_emblems.cactus(),
        earth_emblems.fish(),
        earth_emblems.tune(),
    )
    return {f"emblem_{seat:02}": body for seat, body in enumerate(emblems, 1)} | {
        "bot_mouse": bots.mouse(),
        "bot_bull": bots.bull(),
        "bot_viper": bots.viper(),
        "bot_shark": bots.shark(),
        "bot_steady": bots.steady(),
        "bot_random": bots.die(),
        "demon": demon.demon(),
        "peeking_demon": demon.peeking_demon(),
    }


def _description(body: Body) -> dict[str, object]:
    eye = {"iris": body.iris, "pupil": body.pupil, "whites": body.whites, "lids": body.skin.base}
    return {
        "eyes": body.eyes,
        "mouth": body.mouth,
        "top": body.top,
        "shoulders": body.shoulders,
        "looks": eye | {"arms": body.skin.base, "hands": body.hands},
        "swaps": body.swaps,
    }


def cast() -> str:
    """The text of cast.json: each body's anchors and colours, and every part's SVG."""
    bodies = _bodies()
    parts = eyes.parts() | mouths.parts() | extras.parts() | arms.parts() | clothes.parts()
    parts |= {"halo": Part(halo(), (27, 40, 73, 60)), "claw": demon.claw()}
    for name, body in bodies.items():
        parts[name] = Part(body.figure, WHOLE_BOX)
        parts[f"{name}_legs"] = Part(body.legs, WHOLE_BOX)
        parts[f"{name}_tail"] = Part(ghost_tail(body), GHOST_BOX)
    # One entry to a line, so that a change to one drawing is a change to one line.
    sections = {
        "bodies": {name: _description(body) for name, body in bodies.items()},
        "parts": {name: part._asdict() for name, part in parts.items()},
    }
    texts = []
    for title, entries in sections.items():
        lines = ",\n".join(f'"{name}": {json.dumps(entry)}' for name, entry in entries.items())
        texts.append(f'"{title}": {{\n{lines}\n}}')
    return "{" + ",\n".join(texts) + "}\n"
