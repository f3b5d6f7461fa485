"""Imagine the cards that a seat has not seen in Her for three or more."""

from random import Random

from stecq.engine.cards import Card
from stecq.engine.game import AnyGame
from stecq.engine.protocol import View
from stecq.engine.views import history, revived
from stecq.kit.unseen import share_out

from .. import rules as two_handed


def imagine(game: AnyGame, view: View, rng: Random) -> list[str]:
    """Follow each dealt card round the table, name those that were seen, and guess the rest."""
    dealt: list[Card | None] = []
    holds: dict[int, int] = {}  # Which of the dealt cards a seat holds now.
    handed_over: set[int] = set()
    neighbour = 0
    for event in view["events"]:
        name, seat, facts = event["name"], event["seat"], revived(event["facts"])
        if name == "dealt":
            holds[seat] = len(dealt)
            dealt.append(facts[0] if facts else None)
        elif name == "demanded":
            neighbour = facts[0]
        elif name == "swapped":
            if facts:
                dealt[holds[seat]], dealt[holds[neighbour]] = facts
            holds[seat], holds[neighbour] = holds[neighbour], holds[seat]
            handed_over.add(holds[seat])
        elif name in ("blocked", "drew", "drew-king", "showed"):
            dealt[holds[seat]] = dealt[holds[seat]] or facts[0]

    later = [seen.move for seen in history(view)[len(dealt) :]]
    unseen = [card for card in game.pack.cards if card not in dealt and card not in later]

    def could_be(place: int, card: Card) -> bool:
        other = unseen[0] if card != unseen[0] else unseen[1]
        return place not in handed_over or two_handed.exchange(other, card) == card

    guesses = share_out(unseen, [card is None for card in dealt], could_be, rng)
    return [card or guess[0] for card, guess in zip(dealt, guesses, strict=True)] + later
