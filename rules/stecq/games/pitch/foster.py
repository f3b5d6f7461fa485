"""The rules that the entry takes for granted, after Foster's account of Sell Out."""

from collections.abc import Sequence

from stecq.engine.cards import Card, Cards
from stecq.engine.notation import cards as cards  # For the doctests.
from stecq.engine.rulebook import rule

LOW_TO_HIGH = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
HEIGHT = {rank: height for height, rank in enumerate(LOW_TO_HIGH)}


@rule("auction.pitch", decision="pitch-deal")
def dealing_order(dealer: int, players: int) -> tuple[int, ...]:
    """Six cards each, three at a time, from the dealer's left.

    >>> dealing_order(dealer=0, players=4)[:7]
    (1, 1, 1, 2, 2, 2, 3)
    """
    seats = [(dealer + step) % players for step in range(1, players + 1)]
    return tuple([seat for seat in seats for _ in range(3)] * 2)


@rule("auction.pitch", decision="pitch-bidding")
def higher_bids(standing_bid: int) -> range:
    """A bid must beat the last, and cannot pass four, which is all that a deal can give.

    >>> list(higher_bids(2))
    [3, 4]
    """
    return range(standing_bid + 1, 5)


@rule("auction.pitch", decision="pitch-tricks")
def winning_card(trick: Cards, trumps: str) -> Card:
    """The highest trump takes the trick, or else the highest card of the suit led. Aces are high.

    >>> winning_card(cards("9♠ A♦ K♠"), trumps="♥"), winning_card(cards("A♠ 2♥"), trumps="♥")
    (K♠, 2♥)
    """
    best = trick[0]
    for card in trick[1:]:
        higher = card.suit == best.suit and HEIGHT[card.rank] > HEIGHT[best.rank]
        if higher or (card.suit == trumps and best.suit != trumps):
            best = card
    return best


@rule("auction.pitch", decision="pitch-points")
def count_for_game(taken: Cards) -> int:
    """Towards Game a ten counts 10, an ace 4, a king 3, a queen 2 and a jack 1.

    >>> count_for_game(cards("10♠ A♥ J♦ 9♣"))
    15
    """
    values = {"10": 10, "A": 4, "K": 3, "Q": 2, "J": 1}
    return sum([values.get(card.rank, 0) for card in taken])


@rule("auction.pitch", decision="pitch-points")
def points(dealt: Sequence[Cards], taken: Sequence[Cards], trumps: str) -> dict[str, int]:
    """High and Low go to the seats dealt those trumps, Jack to its captor, Game to the best count.

    >>> points([cards("A♥"), cards("J♥")], taken=[cards("A♥ J♥"), ()], trumps="♥")
    {'High': 0, 'Low': 1, 'Jack': 0, 'Game': 0}
    """
    held = sorted(
        (HEIGHT[card.rank], seat)
        for seat, hand in enumerate(dealt)
        for card in hand
        if card.suit == trumps
    )
    won = {"High": held[-1][1], "Low": held[0][1]}
    for seat, tricks in enumerate(taken):
        if "J" in [card.rank for card in tricks if card.suit == trumps]:
            won["Jack"] = seat
    counts = [count_for_game(tricks) for tricks in taken]
    if counts.count(max(counts)) == 1:
        won["Game"] = counts.index(max(counts))
    return won


@rule("auction.pitch", decision="pitch-counting")
def pitchers_score(made: int, bid: int) -> int:
    """The pitcher scores all that he makes if it reaches the bid; if not, he is set back the bid.

    >>> pitchers_score(made=3, bid=2), pitchers_score(made=1, bid=2)
    (3, -2)
    """
    return made if made >= bid else -bid


@rule("auction.pitch", decision="pitch-counting")
def counting_out(makers: Sequence[int], pitcher: int, bid: int) -> list[tuple[int, int]]:
    """A pitcher with a bid to make counts first. Then the other points are scored in their order.

    `makers` are the seats that made High, Low, Jack and Game. Gives each seat with what it scores.

    >>> counting_out(makers=[2, 0, 0, 1], pitcher=0, bid=2)
    [(0, 2), (2, 1), (1, 1)]
    """
    if not bid:
        return [(seat, 1) for seat in makers]
    others = [(seat, 1) for seat in makers if seat != pitcher]
    return [(pitcher, pitchers_score(makers.count(pitcher), bid)), *others]
