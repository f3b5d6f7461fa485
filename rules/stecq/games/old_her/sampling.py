"""Imagine the cards that a seat has not seen in Old Her.

Both players see every card that changes hands or is turned up. So all that is hidden is what
remains of the opponent's first hand, and, from the dealer, a card just offered to him.
"""

from random import Random

from stecq.engine.cards import Card
from stecq.engine.game import AnyGame
from stecq.engine.protocol import View
from stecq.engine.views import history, revived


def imagine(game: AnyGame, view: View, rng: Random) -> list[str]:
    """Give this deal's moves with the hidden ones filled in, so that they give the same view."""
    dealing = view["seat"] == view["standing"]["dealer"]
    mine: list[Card] = []  # Every card known not to have been dealt to the opponent.
    first: list[Card] = []  # Cards known to have been dealt to him.
    gained: list[Card] = []  # Cards that he got later and still holds.
    offers: list[Card] = []
    asked: list[Card] = []
    count = 0

    def he_had(card: Card) -> None:
        if card in gained:
            gained.remove(card)
        else:
            first.append(card)

    for event in view["events"]:
        name, facts, own = event["name"], revived(event["facts"]), event["seat"] == view["seat"]
        if name == "dealt":
            mine += facts
            count += not own
        elif name in ("took", "turned-her"):
            mine += facts
            if name == "took" and not dealing:
                gained[-1] = facts[0]
        elif name == "asked":
            asked = list(facts)
            mine += asked if dealing else []  # Nobody asks for a card of his own.
        elif name == "exchanged":
            to_opponent, to_dealer = facts
            offers.append(to_dealer)
            he_had(to_dealer if dealing else to_opponent)
            gained.append(to_opponent if dealing else to_dealer)
            mine += [] if dealing else asked  # Had he held it, it is in `first` by now.
        elif name == "showed" and not own:
            for card in facts[0]:
                he_had(card)

    unseen = [card for card in game.pack.cards if card not in mine and card not in first]
    kept = rng.sample(unseen, count - len(first))
    pending = [rng.choice(kept + gained)] if kept or gained else []
    hidden = iter(first + kept + offers + pending)
    return [seen.move or next(hidden) for seen in history(view)]
