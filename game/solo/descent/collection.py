"""What lasts from run to run: the feats, the charms that they unlock, and the open depths."""

from collections.abc import Mapping
from typing import NamedTuple

from .charms import Charm, shipped_charms
from .run import Run, highest
from .tables import DEPTHS


class Collection(NamedTuple):
    """The charms, with the best that any run has done towards each kind of feat."""

    bests: Mapping[str, int]
    own: tuple[Charm, ...] = ()  # the player's, which are never locked

    @property
    def charms(self) -> tuple[Charm, ...]:
        """Every charm, locked or not. A locked one's `feat.sentence` says how to unlock it."""
        return shipped_charms() + self.own

    @property
    def unlocked(self) -> tuple[Charm, ...]:
        """The charms that a new run may offer."""
        return tuple(charm for charm in self.charms if self.has(charm))

    @property
    def deepest(self) -> int:
        """The depths from 1 to this one are open."""
        return min(self.bests.get("depth", 0) + 1, DEPTHS)

    def has(self, charm: Charm) -> bool:
        return charm.feat is None or self.bests.get(charm.feat.kind, 0) >= charm.feat.n

    def after(self, run: Run) -> "Collection":
        return self._replace(bests=highest(self.bests, run.bests))


class News(NamedTuple):
    """What a run has unlocked."""

    charms: tuple[Charm, ...] = ()
    depth: int | None = None  # the depth that it opened


def news(before: Collection, run: Run) -> News:
    """Return what this run adds to the collection with which it began."""
    after = before.after(run)
    charms = tuple(charm for charm in after.unlocked if not before.has(charm))
    return News(charms, after.deepest if after.deepest > before.deepest else None)
