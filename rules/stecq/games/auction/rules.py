"""Lunev's Auction, in the entry's order."""

from collections.abc import Sequence
from math import prod

from stecq.engine.cards import FULL_PACK, Card, Cards, without
from stecq.engine.events import Seats
from stecq.engine.notation import card as card  # For the doctests.
from stecq.engine.notation import cards as cards
from stecq.engine.protocol import MAX_DEALS
from stecq.engine.rulebook import rule


@rule("auction.players")
def can_play(players: int) -> bool:
    """Three play. The auctioneer, who holds no cards, is not counted.

    >>> [can_play(n) for n in (2, 3, 4)]
    [False, True, False]
    """
    return players == 3


@rule("auction.players", decision="auction-rotation")
def round_from_left(seat: int, players: int = 3) -> Seats:
    """Cards, turns and the deal itself go round to the left.

    >>> round_from_left(1)
    (2, 0, 1)
    """
    return tuple((seat + step) % players for step in range(1, players + 1))


@rule("auction.cards")
def pack() -> Cards:
    """The pack has 36 cards.

    >>> len(pack()), card("6♣") in pack(), card("5♣") in pack()
    (36, True, False)
    """
    return tuple(card for card in FULL_PACK.cards if card.rank not in ("2", "3", "4", "5"))


@rule("auction.cards", decision="auction-ranks")
def height(card: Card) -> int:
    """In runs and in tricks alike, the cards rise from the six to the ace.

    >>> [height(each) for each in cards("6♣ 10♦ J♠ A♥")]
    [6, 10, 11, 14]
    """
    low_to_high = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
    return low_to_high.index(card.rank) + 2


@rule("auction.auctioneer")
def lay_aside(pack: Cards, drawn: Card) -> tuple[Card, Cards]:
    """Before the deal the auctioneer draws one card and lays it aside. The rest are dealt.

    >>> lay_aside(cards("9♣ Q♥ 7♠"), drawn=card("Q♥"))
    (Q♥, (9♣, 7♠))
    """
    return drawn, without(pack, drawn)


@rule("auction.deal")
def dealing_order(seats: Seats) -> tuple[int | str, ...]:
    """Five cards go to the widow first, then ten to each player.

    >>> order = dealing_order(seats=(1, 2, 0))
    >>> order[:9], len(order)
    (('widow', 'widow', 'widow', 'widow', 'widow', 1, 2, 0, 1), 35)
    """
    return ("widow",) * 5 + seats * 10


@rule("auction.bidding")
def lowest_bid(standing_bid: int) -> int:
    """A bid must be higher than the one before, by any amount.

    >>> lowest_bid(standing_bid=5)
    6
    """
    return standing_bid + 1


@rule("auction.bidding")
def pay(bid: int, purse: int, bank: int) -> tuple[int, int]:
    """The whole sum named goes to the auctioneer at once. Give the purse and the bank after it.

    >>> pay(bid=12, purse=90, bank=21)
    (78, 33)
    """
    return purse - bid, bank + bid


@rule("auction.bidding")
def highest_bidder(bids: Sequence[Sequence[int]]) -> int:
    """The highest bid wins the auction. `bids` holds each seat's bids.

    >>> highest_bidder([[2, 5, 8], [3, 10], []])
    1
    """
    best = [max(own, default=0) for own in bids]
    return best.index(max(best))


@rule("auction.bidding")
def refund(bids: Sequence[int]) -> int:
    """A loser of the auction takes back his first bid, times the number of his bids.

    >>> refund([2, 5, 8]), refund([6]), refund([])
    (6, 6, 0)
    """
    return len(bids) * bids[0] if bids else 0


@rule("auction.bidding", decision="auction-purse")
def highest_bid(purse: int) -> int:
    """Nobody may bid more than he has.

    >>> highest_bid(purse=78)
    78
    """
    return purse


@rule("auction.bidding", decision="auction-close")
def auction_closed(silences: int, standing_bid: int, players: int = 3) -> bool:
    """The auction closes when everyone but the highest bidder has been silent in succession.

    >>> auction_closed(silences=2, standing_bid=5), auction_closed(silences=2, standing_bid=0)
    (True, False)
    """
    return silences >= (players - 1 if standing_bid else players)


@rule("auction.bidding", decision="auction-no-bid")
def forced_bid(dealer: int, purses: Sequence[int], no_bid: str = "dealer") -> int | None:
    """If nobody bids, the dealer must buy the widow for 1, or have it free if he has nothing.

    The other readings leave it unsold, though a redeal needs somebody who could still bid.

    >>> forced_bid(0, purses=[40, 9, 9]), forced_bid(0, purses=[0, 9, 9])
    (1, 0)
    >>> print(forced_bid(0, purses=[40, 9, 9], no_bid="redeal"))
    None
    """
    if no_bid == "no-widow" or (no_bid == "redeal" and any(purses)):
        return None
    return min(1, purses[dealer])


@rule("auction.show")
def must_discard(discarded: int) -> bool:
    """Having taken the widow, the winner of the auction discards five cards.

    >>> must_discard(discarded=4), must_discard(discarded=5)
    (True, False)
    """
    return discarded < 5


@rule("auction.show")
def is_shown(answers: Sequence[str]) -> bool:
    """All score their own hands only if both opponents pass.

    >>> is_shown(["pass", "pass"]), is_shown(["pass", "call"])
    (True, False)
    """
    return "call" not in answers


@rule("auction.show")
def runs(hand: Cards) -> list[Cards]:
    """Three or more consecutive ranks make a run, whatever the suits. A hand may hold several.

    >>> runs(cards("6♠ 7♥ 8♦ 10♣ J♣ Q♥ K♠ K♦"))
    [(6♠, 7♥, 8♦), (10♣, J♣, Q♥, K♠)]
    """
    return best_division(hand, shortest=3)


@rule("auction.show")
def points(run: Cards) -> int:
    """One card, one point.

    >>> points(cards("10♣ J♣ Q♥ K♠"))
    4
    """
    return len(run)


@rule("auction.show", decision="auction-best-division")
def best_division(hand: Cards, shortest: int) -> list[Cards]:
    """Put as many cards as possible into runs, and make as few runs of them as possible.

    Go up the ranks. Each rank's cards lengthen the runs in hand, the newest first. A card left
    over starts a run, if the next ranks can spare the cards to complete it.

    >>> best_division(cards("6♠ 7♠ 8♠ 8♥ 9♥ 10♥"), shortest=3)
    [(6♠, 7♠, 8♠), (8♥, 9♥, 10♥)]
    """
    ranks: dict[int, list[Card]] = {}
    for each in hand:
        ranks.setdefault(height(each), []).append(each)
    spare = {level: len(rank) for level, rank in ranks.items()}
    found: list[list[Card]] = []
    growing: list[list[Card]] = []
    for level, rank in sorted(ranks.items()):
        growing = growing[: len(rank)] if level - 1 in ranks else []
        for run, each in zip(growing, rank, strict=False):
            run.append(each)
        next_ranks = range(level + 1, level + shortest)
        for left_over in rank[len(growing) :]:
            if all(map(spare.get, next_ranks)):
                for needed in next_ranks:
                    spare[needed] -= 1
                found.append([left_over])
                growing.insert(0, found[-1])
    return [tuple(run) for run in found]


@rule("auction.show", decision="auction-duplicates")
def scored_runs(hand: Cards, duplicates: str = "separate") -> list[tuple[Cards, int]]:
    """Give each run with its points. Cards of equal rank may serve in separate runs.

    By the other readings a rank counts once, or multiplies its run as in cribbage.

    >>> hand = cards("6♠ 7♠ 8♠ 6♥ 7♥ 8♥")
    >>> [[n for run, n in scored_runs(hand, way)] for way in ("separate", "once", "cribbage")]
    [[3, 3], [3], [24]]
    """
    if duplicates == "separate":
        return [(run, points(run)) for run in runs(hand)]
    single_runs = runs(tuple({each.rank: each for each in hand}.values()))
    if duplicates == "once":
        return [(run, points(run)) for run in single_runs]
    scored = []
    for run in single_runs:
        equals = [tuple(other for other in hand if other.rank == each.rank) for each in run]
        scored.append((sum(equals, ()), points(run) * prod(map(len, equals))))
    return scored


@rule("auction.recontest")
def contestants(taker: int, caller: int) -> tuple[int, int]:
    """The first opponent to call plays the taker of the widow, who leads. The leader is first.

    >>> contestants(taker=1, caller=0)
    (1, 0)
    """
    return taker, caller


@rule("auction.recontest")
def trump_suit(laid_aside: Card) -> str:
    """The card laid aside is turned up for trumps.

    >>> trump_suit(card("6♠"))
    '♠'
    """
    return laid_aside.suit


@rule("auction.recontest")
def playable(hand: Cards, led: Card) -> Cards:
    """Follow suit. If you cannot, play any card.

    >>> playable(cards("6♥ K♠"), led=card("9♥")), playable(cards("K♦ K♠"), led=card("9♥"))
    ((6♥,), (K♦, K♠))
    """
    return tuple([each for each in hand if each.suit == led.suit]) or hand


@rule("auction.recontest")
def contest_winner(trick_takers: Seats) -> int:
    """Whoever takes the last trick wins. The other tricks are of no account.

    >>> contest_winner([1, 1, 1, 1, 1, 1, 1, 1, 1, 2])
    2
    """
    return trick_takers[-1]


@rule("auction.recontest", decision="auction-trumps")
def beats(reply: Card, led: Card, trump: str, trumps: str = "optional") -> bool:
    """A higher card of the suit led takes the trick, and so does a trump played on another suit.

    >>> beats(card("9♥"), led=card("7♥"), trump="♠"), beats(card("6♠"), led=card("A♥"), trump="♠")
    (True, True)
    >>> beats(card("K♦"), led=card("6♥"), trump="♠")
    False
    """
    if reply.suit == led.suit:
        return height(reply) > height(led)
    return reply.suit == trump and trumps != "powerless"


@rule("auction.recontest", decision="auction-trumps")
def after_duty_to_trump(allowed: Cards, trump: str, trumps: str = "optional") -> Cards:
    """Nobody need trump, unless the reading makes it compulsory.

    >>> allowed = cards("K♦ 6♠")
    >>> after_duty_to_trump(allowed, "♠"), after_duty_to_trump(allowed, "♠", "compulsory")
    ((K♦, 6♠), (6♠,))
    """
    if trumps != "compulsory":
        return allowed
    return tuple(each for each in allowed if each.suit == trump) or allowed


@rule("auction.second-recontest")
def cards_scored(hands: Sequence[Cards], contenders: Seats) -> Cards:
    """The last winner alone scores, on the hands of all who contended: 20 cards, or 30.

    >>> hands = [cards("6♠ 7♠"), cards("8♥ 9♥"), cards("J♦ Q♦")]
    >>> cards_scored(hands, contenders=(1, 2))
    (8♥, 9♥, J♦, Q♦)
    >>> len(cards_scored(hands, contenders=(1, 2, 0)))
    6
    """
    return tuple([each for seat in contenders for each in hands[seat]])


@rule("auction.second-recontest")
def may_challenge(seats: Seats, contenders: Seats) -> int | None:
    """The third player, who has not yet contended, may stop the score by calling too.

    >>> may_challenge((0, 1, 2), contenders=(1, 2))
    0
    >>> print(may_challenge((0, 1, 2), contenders=(1, 2, 0)))
    None
    """
    return next((seat for seat in seats if seat not in contenders), None)


@rule("auction.second-recontest")
def must_choose(chosen: int) -> bool:
    """The winner of the first re-contest picks ten of the twenty cards to play with.

    >>> must_choose(chosen=9), must_choose(chosen=10)
    (True, False)
    """
    return chosen < 10


@rule("auction.second-recontest", decision="auction-second-lead")
def second_contestants(winner: int, third: int, second_lead: str = "winner") -> tuple[int, int]:
    """The first winner leads against the third player. The leader is first.

    >>> second_contestants(winner=2, third=0), second_contestants(2, 0, second_lead="third")
    ((2, 0), (0, 2))
    """
    return (winner, third) if second_lead == "winner" else (third, winner)


@rule("auction.bank")
def has_made_game(score: int) -> bool:
    """The game is over once a player has made 36 points.

    >>> has_made_game(35), has_made_game(36), has_made_game(41)
    (False, True, True)
    """
    return score >= 36


@rule("auction.bank")
def shares(bank: int, winners: int) -> list[int]:
    """The winner takes the bank. If it must be shared, the odd units go to the first counted.

    >>> shares(bank=27, winners=1), shares(bank=27, winners=2)
    ([27], [14, 13])
    """
    each, odd = divmod(bank, winners)
    return [each + (place < odd) for place in range(winners)]


@rule("auction.bank", decision="auction-finish")
def winners(scores: Sequence[int], counting_order: Seats, finish: str = "higher") -> Seats:
    """If several make game in one show, the higher total wins, and then the first counted.

    >>> [winners([37, 39, 5], (0, 1, 2), way) for way in ("higher", "first", "share")]
    [(1,), (0,), (0, 1)]
    >>> winners([37, 37, 5], (0, 1, 2)), winners([37, 37, 5], (0, 1, 2), "play-on")
    ((0,), ())
    """
    home = tuple(seat for seat in counting_order if has_made_game(scores[seat]))
    if finish == "share":
        return home
    if finish == "first":
        return home[:1]
    highest = tuple(seat for seat in home if scores[seat] == max(scores))
    return () if finish == "play-on" and len(highest) > 1 else highest[:1]


@rule("auction.bank", decision="auction-cap")
def is_drawn(deals: int) -> bool:
    """A game that nobody has won after a thousand deals is drawn.

    >>> is_drawn(deals=999), is_drawn(deals=1000)
    (False, True)
    """
    return deals >= MAX_DEALS
