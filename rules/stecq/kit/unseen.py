"""Share out unseen cards among places that are known to lack some of them."""

from collections.abc import Container, Sequence
from random import Random

from stecq.engine.cards import Card

NO_DEAL = "No deal agrees with this view."


def share_out(
    cards: Sequence[Card], barred: Sequence[Container[Card]], rng: Random
) -> list[Card] | None:
    """Give each place a card that is not barred from it, or None if that cannot be done.

    A place that finds no free card takes one from another, which looks again (a bipartite
    matching). So a way is always found if there is one, without trial and error.
    """
    free = rng.sample(cards, len(cards))
    held: dict[int, Card] = {}

    def fill(place: int, asked: set[int]) -> bool:
        for number, card in enumerate(free):
            if card not in barred[place]:
                held[place] = free.pop(number)
                return True
        asked.add(place)
        for other, card in [*held.items()]:
            if other not in asked and card not in barred[place] and fill(other, asked):
                held[place] = card
                return True
        return False

    places = range(len(barred))
    if not all(fill(place, set()) for place in rng.sample(places, len(places))):
        return None
    return [held[place] for place in places]
