"""The computer's play in Auction Pitch."""

from collections.abc import Callable, Sequence
from random import Random

from stecq.kit import PASS, Bots, Card, Cards, Sight, amount_of

from . import rules
from .flow import ACCEPT, REFUSE, SELL, TRUMPS, Pitch

LIKELY_POINT = {"A": 1.0, "K": 0.6, "Q": 0.3, "J": 0.4, "2": 1.0, "3": 0.6, "4": 0.3}
PER_TRUMP = 0.2


class PitchBots(Bots[Pitch]):
    rules = rules
    DEALS, EFFORT = 150, 10_000
    THUMBS = (
        "Value a suit by its ace, king, jack, two and three and by its length; name the best.",
        "Make the lowest bid open if that suit is worth it, unless it puts the seller out.",
        "As seller, accept unless your own suit is worth well over the bid.",
        "Lead your highest card. Take a trick as cheaply as you can, or throw your poorest card.",
    )

    def choose(self, sight: Sight, moves: Sequence[str], rng: Random) -> str:
        if sight.phase == "offer":
            return SELL
        worth = promise(sight.hand)
        if sight.phase == "naming":
            return max(moves, key=worth.__getitem__)
        wins = self.rules.is_out(sight.score + sight.bid)
        return REFUSE if max(worth.values()) >= sight.bid + 1.5 and not wins else ACCEPT

    def bid(self, sight: Sight, moves: Sequence[str], rng: Random) -> str:
        lowest = amount_of(moves[1])
        hands_over = self.game.selling and self.rules.is_out(sight.sellers_score + lowest)
        return (
            moves[1]
            if max(promise(sight.hand).values()) >= lowest + 0.5 and not hands_over
            else PASS
        )

    def throw(self, sight: Sight, cards: Sequence[Card], power: Callable[[Card], int]) -> Card:
        return min(cards, key=lambda card: (card.rank == "10", power(card)))


def promise(hand: Cards) -> dict[str, float]:
    """Reckon the points that a hand would make with each suit as trumps."""
    return {
        move: sum(LIKELY_POINT.get(card.rank, 0) + PER_TRUMP for card in hand if card.suit == suit)
        for move, suit in TRUMPS.items()
    }
