"""The four rule keys, which settings, records and Tour tables spell in the same way."""

from ..reading.node import Node
from ..rules import MAX_DECKS, Influence, Influences, Ranking, Rules

RULE_KEYS = ("jokers", "decks", "ranking", "influences")


def read_decks(node: Node) -> int | None:
    """Return a number of decks, or None for `auto`."""
    if node.is_word("auto"):
        return None
    return node.whole(1, MAX_DECKS, f"write auto, or a number from 1 to {MAX_DECKS}")


def read_rules(node: Node) -> Rules:
    """Return the rules. A missing key has the game's default, whatever the settings say."""
    fields, usual = node.fields(RULE_KEYS), Rules()
    suits = fields["influences"].fields(Influences._fields) if "influences" in fields else {}
    return Rules(
        fields["jokers"].flag() if "jokers" in fields else usual.jokers,
        read_decks(fields["decks"]) if "decks" in fields else usual.decks,
        fields["ranking"].choice(Ranking) if "ranking" in fields else usual.ranking,
        Influences(**{suit: value.choice(Influence) for suit, value in suits.items()}),
    )


def written_rules(rules: Rules) -> dict[str, object]:
    """Return the rules as a record spells them."""
    written: dict[str, object] = {
        "jokers": rules.jokers,
        "decks": rules.decks or "auto",
        "ranking": rules.ranking,
    }
    if rules.influences != Influences():
        written["influences"] = rules.influences._asdict()
    return written
