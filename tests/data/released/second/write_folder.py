"""Wrote this folder by playing the game. It needs the code of commit 4d6132d: see ../README.md."""

import json
import shutil
import sys
from contextlib import ExitStack
from datetime import date, timedelta
from hashlib import sha256
from pathlib import Path

from game.play import Match, Seat
from game.solo.daily import deal_for
from game.storage.records import read_record
from scenes.stage import routes
from scenes.stage.scene import Push
from tests.scenes.playing import choose, mode, ready
from tools.phone import LOOPBACK, Phone, soon
from tools.rig import running

here = Path(sys.argv[1])
folder = here / "folder"
(folder / "tables").mkdir(parents=True)
(folder / "settings.yaml").write_text(LOOPBACK + "solo: {name: Zoe}\n")
(folder / "tables" / "mine.yaml").write_text(
    "format: 1\ntitle: Cat and Bull\ntheme: reef\ngoals: {row: 2, pile: 1}\n"
    "rivals: [{face: cat, bot: viper, name: Tiddles, wears: top_hat}, bull]\n"
)
facts = {"saves": {}, "tokens": {}}
stack = ExitStack()


def start(*argv):
    stack.close()
    return stack.enter_context(running(folder, *argv, "--size", "640x480", "--speed", "50"))


def play(rig, choices=10_000):
    """The people call their third card."""
    match = mode(rig).match
    while choices and ready(rig):
        rig.press("enter" if len(match.state.row) == 2 else "space", "space")
        choices -= 1
    ready(rig)
    return match


def stand_in_for_a_while(rig):
    match = mode(rig).match
    match.reseat(1, device=None, away=True)
    rig.until(lambda: match.notes.stand_in_from is not None)
    match.reseat(1, device=None, away=False)


def leave(kind, rig):
    assert rig.name == "Live"
    mode(rig).flow.save()
    facts["saves"][kind] = f"{mode(rig).match.notes.id}.yaml"


def sit_down(table, seed):
    rig = start("--seed", str(seed))
    rig.stage.go(Push(routes.ToTour(table)))
    rig.wait(1)
    choose(rig, "play")
    return rig


play(sit_down("easy_street", 2))
play(sit_down("mine", 6))
for day in ("2026-03-14", "2026-03-15"):
    rig = start("daily", "--date", day)
    rig.until(lambda: rig.name == "Live")  # noqa: B023
    play(rig, 10_000 if day.endswith("14") else 1)
leave("daily", rig)
rig.context.progress.wear("Zoe", "party_hat")

rig = sit_down("mine", 8)
play(rig, 1)
stand_in_for_a_while(rig)
ready(rig)
leave("tour", rig)

rig = start("kiosk", "--seed", "4")
rig.wait(1)
while rig.name != "Visit":
    rig.press("space")
    rig.wait(1)
play(rig)
rig.wait(5)

rig = start("party", "--seed", "3")
phones = []
for look, name in enumerate(("Ada", "Бо")):
    phones.append(phone := Phone(rig.context.phones.address.port, rig.context.phones.link[-24:]))
    phone.send(do="join", name=name, look=look)
    soon(lambda: phone.button("Ready"), rig.frame)
    facts["tokens"][name] = phone.token
for phone in phones:
    phone.send(do="press", key="ready")
mover = soon(lambda: next((p for p in phones if p.view.get("moves")), None), lambda: rig.frame(0.1))
mover.send(do="press", key=mover.view["moves"][0]["key"])
soon(lambda: mode(rig).match.state.row, rig.frame)
ready(rig)
leave("party", rig)
for phone in phones:
    phone.close()
rig.context.store.statistics()
stack.close()
shutil.rmtree(folder / "work")


def played_out(match):
    while not match.over:
        match.play(match.bot_move())
    return [str(move) for move in match.record.moves]


# Every seat of a save is played by `steady` or its own bot from here.
facts["endings"] = {
    kind: " ".join(played_out(Match(read_record(folder / "saves" / name))))
    for kind, name in facts["saves"].items()
}
(here / "facts.json").write_text(json.dumps(facts, indent=1) + "\n")

days = [date(2026, 1, 1) + timedelta(11 * number) for number in range(200)]
with (here / "daily.txt").open("w") as out:
    for day in days:
        deal = deal_for(day)
        seats = [Seat("Ada"), *(Seat(bot, bot=bot) for bot in deal.rivals)]
        moves = " ".join(played_out(Match.begin(seats, deal.twist.rules, seed=deal.seed)))
        digest = sha256(moves.encode()).hexdigest()[:12]
        print(day, deal.seed, deal.twist.id, ",".join(deal.rivals), digest, file=out)
