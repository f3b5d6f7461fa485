"""Share out unseen cards among hands that are known to lack some of them."""

from collections.abc import Callable, Sequence
from random import Random

from stecq.engine.cards import Card
from stecq.engine.errors import SetupError


def share_out(
    cards: Sequence[Card], sizes: Sequence[int], may_hold: Callable[[int, Card], bool], rng: Random
) -> list[list[Card]]:
    """Fill hand `n` with `sizes[n]` cards that it `may_hold`. Cards left over go nowhere.

    A hand that finds no free card takes one from another hand, which looks again (a bipartite
    matching). So a way is always found if there is one, without trial and error.
    """
    shuffled = rng.sample(cards, len(cards))
    holder: dict[Card, int] = {}

    def take_one(hand: int, tried: set[int]) -> bool:
        tried.add(hand)
        for card in shuffled:
            if card not in holder and may_hold(hand, card):
                holder[card] = hand
                return True
        for card, other in holder.items():
            if other not in tried and may_hold(hand, card) and take_one(other, tried):
                holder[card] = hand
                return True
        return False

    places = [hand for hand, size in enumerate(sizes) for _ in range(size)]
    rng.shuffle(places)
    if not all(take_one(hand, set()) for hand in places):
        raise SetupError("No deal agrees with this view.")
    return [[card for card in holder if holder[card] == hand] for hand in range(len(sizes))]
