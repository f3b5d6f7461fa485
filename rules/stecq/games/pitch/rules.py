"""Auction Pitch: all that the entry itself says, in its order. The rest is in `foster`."""

from stecq.engine.cards import Cards
from stecq.engine.notation import cards as cards  # For the doctests.
from stecq.engine.rulebook import rule


@rule("auction.pitch")
def can_play(players: int) -> bool:
    """The game is for four to eight.

    >>> [n for n in range(12) if can_play(n)]
    [4, 5, 6, 7, 8]
    """
    return 4 <= players <= 8


@rule("auction.pitch")
def is_out(score: int) -> bool:
    """The first to reach ten points wins.

    >>> is_out(9), is_out(10)
    (False, True)
    """
    return score >= 10


@rule("auction.pitch")
def may_bid(bid: int, sellers_score: int, limit: str = "none") -> bool:
    """Sell-out's limits on bidding do not apply.

    The entry does not say what they are. We infer Foster's: no bid may put the seller out.

    >>> may_bid(3, sellers_score=8), may_bid(3, sellers_score=8, limit="sell-out")
    (True, False)
    """
    return limit == "none" or not is_out(sellers_score + bid)


@rule("auction.pitch")
def first_leads(hand: Cards, trumps: str) -> Cards:
    """Whoever named trumps begins, and must lead one.

    >>> first_leads(cards("A♠ K♥ 2♥"), trumps="♥")
    (K♥, 2♥)
    """
    return tuple(card for card in hand if card.suit == trumps)


@rule("auction.pitch")
def playable(hand: Cards, led: str, trumps: str, trumping: str = "void") -> Cards:
    """Tricks follow the ordinary rules: follow suit if able; if not, there is no need to trump.

    >>> playable(cards("9♠ 2♥ K♦"), led="♠", trumps="♥")
    (9♠,)
    >>> playable(cards("2♥ K♦"), led="♠", trumps="♥")
    (2♥, K♦)
    """
    following = tuple([card for card in hand if card.suit == led])
    if following and trumping == "any-time":
        return tuple([card for card in hand if card.suit in (led, trumps)])
    return following or hand
