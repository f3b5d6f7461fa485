"""Auction Pitch: first all that the entry says, and then what it leaves to Foster's Sell Out."""

from collections.abc import Sequence

from stecq.kit import Card, Cards, Seat, Seats, rule
from stecq.kit import cards as cards  # For the doctests.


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
def may_bid(bid: int, sellers_score: int) -> bool:
    """Sell-out's limits on bidding do not apply.

    >>> may_bid(3, sellers_score=8)
    True
    """
    return True


@rule("auction.pitch", instead_of="may_bid", when="limit=sell-out selling=sold")
def may_bid_in_sell_out(bid: int, sellers_score: int) -> bool:
    """No bid may put the seller out. We infer that this limit of Foster's is the one meant.

    >>> may_bid_in_sell_out(3, sellers_score=8)
    False
    """
    return not is_out(sellers_score + bid)


@rule("auction.pitch")
def first_leads(hand: Cards, trumps: str) -> Cards:
    """Whoever named trumps begins, and must lead one.

    >>> first_leads(cards("A♠ K♥ 2♥"), trumps="♥")
    (K♥, 2♥)
    """
    return tuple(card for card in hand if card.suit == trumps)


@rule("auction.pitch")
def playable(hand: Cards, trick: Cards, trumps: str) -> Cards:
    """Tricks follow the ordinary rules: follow suit if able; if not, there is no need to trump.

    >>> playable(cards("9♠ 2♥ K♦"), trick=cards("A♠"), trumps="♥")
    (9♠,)
    >>> playable(cards("2♥ K♦"), trick=cards("A♠"), trumps="♥")
    (2♥, K♦)
    """
    if not trick:
        return hand
    led = trick[0].suit
    return tuple([card for card in hand if card.suit == led]) or hand


@rule("auction.pitch", instead_of="playable", when="trumping=any-time")
def follow_or_trump(hand: Cards, trick: Cards, trumps: str) -> Cards:
    """A player may trump even when he could follow suit.

    >>> follow_or_trump(cards("9♠ 2♥ K♦"), trick=cards("A♠"), trumps="♥")
    (9♠, 2♥)
    """
    following = playable(hand, trick, trumps)
    return tuple([card for card in hand if card in following or card.suit == trumps])


@rule("auction.pitch", decision="pitch-deal")
def dealing_order(seats: Seats) -> Seats:
    """Six cards each, three at a time, from the dealer's left.

    >>> dealing_order(seats=(1, 2, 3, 0))[:7]
    (1, 1, 1, 2, 2, 2, 3)
    """
    return tuple([seat for seat in seats for _ in range(3)] * 2)


@rule("auction.pitch", decision="pitch-bidding")
def higher_bids(standing_bid: int) -> Sequence[int]:
    """A bid must beat the last, and cannot pass four, which is all that a deal can give.

    >>> list(higher_bids(2))
    [3, 4]
    """
    return range(standing_bid + 1, 5)


@rule("auction.pitch", decision="pitch-bidding")
def contract(eldest: int, bidder: int | None, bid: int) -> tuple[Seat, int]:
    """The best bidder pitches, and must make his bid. With no bid the eldest does, owing nothing.

    >>> contract(eldest=1, bidder=3, bid=2), contract(eldest=1, bidder=None, bid=0)
    ((3, 2), (1, 0))
    """
    return (eldest, 0) if bidder is None else (bidder, bid)


@rule("auction.pitch", decision="pitch-selling", when="selling=sold")
def sale(accepted: bool, seller: int, buyer: int, bid: int) -> tuple[Seat, int]:
    """A seller who accepts the best bid scores it. One who refuses must make it himself.

    Gives the pitcher, and the points that the seller takes at once.

    >>> sale(True, seller=1, buyer=3, bid=2), sale(False, seller=1, buyer=3, bid=2)
    ((3, 2), (1, 0))
    """
    return (buyer, bid) if accepted else (seller, 0)


@rule("auction.pitch", decision="pitch-selling", when="selling=sold")
def owed_without_asking() -> int:
    """A seller who pitches without asking for bids must make four.

    >>> owed_without_asking()
    4
    """
    return 4


@rule("auction.pitch", decision="pitch-tricks")
def height(card: Card) -> int:
    """Aces are high.

    >>> [height(each) for each in cards("2♣ 10♦ A♥")]
    [2, 10, 14]
    """
    low_to_high = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
    return low_to_high.index(card.rank) + 2


@rule("auction.pitch", decision="pitch-tricks")
def winning_card(trick: Cards, trumps: str) -> Card:
    """The highest trump takes the trick, or else the highest card of the suit led.

    >>> winning_card(cards("9♠ A♦ K♠"), trumps="♥"), winning_card(cards("A♠ 2♥"), trumps="♥")
    (K♠, 2♥)
    """
    best = trick[0]
    for card in trick[1:]:
        if height(card) > height(best) if card.suit == best.suit else card.suit == trumps:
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
def points(dealt: Sequence[Cards], taken: Sequence[Cards], trumps: str) -> dict[str, Seat]:
    """High and Low go to the seats dealt those trumps, Jack to its captor, Game to the best count.

    >>> points([cards("A♥"), cards("J♥")], taken=[cards("A♥ J♥"), ()], trumps="♥")
    {'High': 0, 'Low': 1, 'Jack': 0, 'Game': 0}
    """
    held = sorted(
        (height(card), seat)
        for seat, hand in enumerate(dealt)
        for card in hand
        if card.suit == trumps
    )
    won = {"High": held[-1][1], "Low": held[0][1]} if held else {}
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
def counting_out(makers: Sequence[int], pitcher: int, bid: int) -> list[tuple[Seat, int]]:
    """A pitcher with a bid to make counts first. Then the other points are scored in their order.

    `makers` are the seats that made High, Low, Jack and Game. Gives each seat with what it scores.

    >>> counting_out(makers=[2, 0, 0, 1], pitcher=0, bid=2)
    [(0, 2), (2, 1), (1, 1)]
    """
    if not bid:
        return [(seat, 1) for seat in makers]
    others = [(seat, 1) for seat in makers if seat != pitcher]
    return [(pitcher, pitchers_score(makers.count(pitcher), bid)), *others]


@rule("auction.pitch", decision="pitch-cap")
def is_drawn(deals: int) -> bool:
    """A match that nobody has won after a thousand deals is a draw.

    >>> is_drawn(40), is_drawn(1000)
    (False, True)
    """
    return deals >= 1000
