"""Compare two hands of Old Her, and say which rule decided."""

from collections.abc import Mapping, Sequence

from stecq.engine.cards import Cards
from stecq.engine.events import Event
from stecq.engine.protocol import Combination

from . import rules, rulings


def verdict(
    hands: Sequence[Cards],
    held: Sequence[Combination | None],
    dealer: int,
    suits: Sequence[str],
    readings: Mapping[str, str],
) -> Event:
    """Give the event that ends the deal. Its seat is the winner, or None for a draw."""
    if not any(held):
        return _between_blanks(hands, dealer, readings)
    for seat in range(2):
        mine, theirs = held[seat], held[1 - seat]
        if rules.is_stronger(mine, theirs, suits, readings["mixed"]):
            if mine is None or theirs is None:
                return rulings.WON_ALONE(seat)
            ruling = rulings.WON if mine.name == theirs.name else rulings.WON_MIXED
            return ruling(seat, mine.name, theirs.name)
    return rulings.WON_EQUAL(dealer)


def described(found: Combination | None) -> str:
    """Name a combination in a player's words."""
    if found is None:
        return "no combination"
    return f"a {found.name} of {len(found.cards)}, worth {found.points}"


def _between_blanks(hands: Sequence[Cards], dealer: int, readings: Mapping[str, str]) -> Event:
    if readings["blanks"] == "dealer":
        return rulings.WON_BLANK_AS_DEALER(dealer)
    worth = [rules.blank_worth(hand, readings["blanks"], readings["figures"]) for hand in hands]
    if worth[0] == worth[1]:
        return rulings.DRAWN(None)
    return rulings.WON_BLANK(worth.index(max(worth)), max(worth), min(worth))
