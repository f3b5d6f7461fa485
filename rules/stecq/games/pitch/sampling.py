"""Imagine the cards that a seat has not seen in Auction Pitch."""

from random import Random

from stecq.engine.cards import Card
from stecq.engine.game import AnyGame
from stecq.engine.protocol import View
from stecq.engine.views import history, revived
from stecq.kit.unseen import share_out

from . import rules


def imagine(game: AnyGame, view: View, rng: Random) -> list[str]:
    """Give this deal's moves with the hidden hands filled in, respecting every void shown."""
    seats = range(game.players)
    order: list[int] = []
    known: list[list[Card]] = [[] for _ in seats]
    lacks: list[set[str]] = [set() for _ in seats]
    trick: list[Card] = []
    trumps, owes_trump = "", None
    for event in view["events"]:
        name, seat, facts = event["name"], event["seat"], revived(event["facts"])
        if name == "dealt":
            order.append(seat)
            known[seat] += facts
        elif name == "named":
            trumps, owes_trump = facts[0], seat
        elif name == "took":
            trick = []
        elif name == "played":
            card, owes_trump = facts[0], None
            known[seat] += [] if seat == view["seat"] else [card]
            trick.append(card)
            allowed = rules.playable(
                (trick[0], card), trick[0].suit, trumps, game.readings["trumping"]
            )
            lacks[seat] |= set() if card in allowed else {trick[0].suit}

    def unseen() -> list[Card]:
        seen = {card for hand in known for card in hand}
        return [card for card in game.pack.cards if card not in seen]

    if owes_trump not in (None, view["seat"]):
        known[owes_trump].append(rng.choice([card for card in unseen() if card.suit == trumps]))
    sizes = [order.count(seat) - len(known[seat]) for seat in seats]
    guesses = share_out(unseen(), sizes, lambda seat, card: card.suit not in lacks[seat], rng)
    hands = [iter(known[seat] + guesses[seat]) for seat in seats]
    return [next(hands[seat]) for seat in order] + [m.move for m in history(view)[len(order) :]]
