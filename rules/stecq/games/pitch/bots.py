"""The computer's play in Auction Pitch."""

from collections.abc import Sequence
from random import Random

from stecq.engine.cards import CARDS, Card, Cards
from stecq.engine.protocol import View
from stecq.engine.views import revived
from stecq.kit.search import best_move, play_out

from . import foster, rules
from .flow import Pitch
from .position import ACCEPT, PASS, REFUSE, SELL, TRUMPS, Position, Sight

CARDS_PLAYED = 9_000
_LIKELY_POINT = {"A": 1.0, "K": 0.6, "Q": 0.3, "J": 0.4, "2": 1.0, "3": 0.6, "4": 0.3}
_PER_TRUMP = 0.2
_GAME_WON = 12


def rules_of_thumb(game: Pitch) -> tuple[str, ...]:
    """State what `simple` does."""
    return (
        "Value a suit by its ace, king, jack, two and three and by its length; name the best.",
        "Make the lowest bid open if that suit is worth it, unless it puts the seller out.",
        "As seller, accept unless your own suit is worth well over the bid.",
        "Lead your highest card. Take a trick as cheaply as you can, or throw your poorest card.",
    )


def simple(game: Pitch, sight: Sight, moves: Sequence[str], rng: Random) -> str:
    """Follow the rules of thumb."""
    if sight.phase == "play":
        return _card(sight, [CARDS[move] for move in moves])
    if sight.phase == "offer":
        return SELL
    worth = {move: _promise(sight.hand, suit) for move, suit in TRUMPS.items()}
    if sight.phase == "naming":
        return max(moves, key=worth.__getitem__)
    if sight.phase == "sale":
        better = max(worth.values()) >= sight.bid + 1.5 and not rules.is_out(
            sight.score + sight.bid
        )
        return REFUSE if better else ACCEPT
    bid = game.bids[moves[1]]
    hands_over_game = game.selling and rules.is_out(sight.sellers_score + bid)
    return moves[1] if max(worth.values()) >= bid + 0.5 and not hands_over_game else PASS


def strong(game: Pitch, view: View, rng: Random) -> str:
    """Choose the move that leaves this seat furthest ahead in imagined deals."""
    seat, moves = view["seat"], revived(view["moves"])

    def worth(position: Position, luck: Random) -> float:
        end = play_out(game, position, luck)
        scores = [
            n + _GAME_WON * (s in game.winners(end)) for s, n in enumerate(end.standing.scores)
        ]
        mine = scores.pop(seat)
        return mine - (max(scores) + sum(scores) / len(scores)) / 2

    # The rule of thumb goes first, so that it stands when the search finds no difference.
    thumb = simple(game, Sight(**revived(view["sight"])), moves, rng)
    deals = CARDS_PLAYED // (game.players * (len(moves) * len(view["sight"]["hand"]) + 12))
    return best_move(game, view, rng, moves=(thumb, *moves), deals=deals, worth=worth)


def _promise(hand: Cards, suit: str) -> float:
    return sum(_LIKELY_POINT.get(c.rank, 0) + _PER_TRUMP for c in hand if c.suit == suit)


def _card(sight: Sight, cards: list[Card]) -> Card:
    def power(card: Card) -> tuple[bool, int]:
        return card.suit == sight.trumps, foster.HEIGHT[card.rank]

    if not sight.trick:
        return max(cards, key=power)
    best = foster.winning_card(sight.trick, sight.trumps)
    winning = [card for card in cards if foster.winning_card((best, card), sight.trumps) == card]
    return min(winning or cards, key=lambda card: (card.rank == "10" and not winning, power(card)))
