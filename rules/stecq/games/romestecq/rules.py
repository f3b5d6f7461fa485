"""Romestecq, in the entry's order.

A combination's function gives what the cards are worth, or None if they do not form it.
"""

from collections.abc import Sequence

from stecq.engine.cards import Card, Cards
from stecq.engine.events import Seats
from stecq.engine.notation import card as card  # For the doctests.
from stecq.engine.notation import cards as cards
from stecq.engine.protocol import MAX_DEALS
from stecq.engine.rulebook import rule


@rule("romestecq.players")
def can_play(players: int) -> bool:
    """Two, four or six play.

    >>> [n for n in range(10) if can_play(n)]
    [2, 4, 6]
    """
    return players in (2, 4, 6)


@rule("romestecq.players")
def partner_of_dealer(dealer: int) -> int:
    """When four play, the dealer's partner is the player on his right.

    >>> partner_of_dealer(0), partner_of_dealer(3)
    (1, 0)
    """
    return on_right(dealer, players=4)


@rule("romestecq.players", decision="romestecq-seating")
def sides_of_four(first_dealer: int, seating: str = "side-by-side") -> tuple[Seats, ...]:
    """The first deal fixes the sides for the whole game.

    >>> sides_of_four(first_dealer=1)
    ((1, 2), (0, 3))
    """
    partner = (first_dealer + 2) % 4 if seating == "crosswise" else partner_of_dealer(first_dealer)
    dealers = (first_dealer, partner)
    return dealers, tuple(seat for seat in range(4) if seat not in dealers)


@rule("romestecq.players", decision="romestecq-sides")
def sides_of_six(sides: str = "pairs") -> tuple[Seats, ...]:
    """Six play as three pairs, partners opposite; in the French books, as two threes.

    >>> sides_of_six()
    ((0, 3), (1, 4), (2, 5))
    """
    return ((0, 2, 4), (1, 3, 5)) if sides == "threes" else ((0, 3), (1, 4), (2, 5))


@rule("romestecq.players", decision="romestecq-hands")
def who_sees_hand(seat: int, side: Seats, hands: str = "hidden") -> Seats:
    """A player alone sees his cards; in Diderot his partners see them too.

    >>> who_sees_hand(0, side=(0, 1)), who_sees_hand(0, side=(0, 1), hands="shared")
    ((0,), (0, 1))
    """
    return side if hands == "shared" else (seat,)


@rule("romestecq.cards")
def strength(card: Card) -> int:
    """There are 36 cards, from the ace down to the six. The rest, at 0, stay out of the pack.

    >>> [strength(each) for each in cards("A♠ K♠ 10♠ 6♠ 5♠")]
    [9, 8, 5, 1, 0]
    """
    low_to_high = ("6", "7", "8", "9", "10", "J", "Q", "K", "A")
    return low_to_high.index(card.rank) + 1 if card.rank in low_to_high else 0


@rule("romestecq.first-dealer")
def way_to_find_dealer(players: int) -> str:
    """Two agree. Four draw, and the highest deals. Of six, the highest deals or appoints.

    >>> way_to_find_dealer(2), way_to_find_dealer(6)
    ('agree', 'draw and appoint')
    """
    return {2: "agree", 6: "draw and appoint"}.get(players, "draw")


@rule("romestecq.first-dealer")
def highest_drawn(drawn: Cards) -> Cards:
    """The highest card wins the draw. Suits do not count, so there may be a tie.

    >>> highest_drawn(cards("9♠ K♦ 6♥ J♣"))
    (K♦,)
    """
    highest = max(strength(each) for each in drawn)
    return tuple(each for each in drawn if strength(each) == highest)


@rule("romestecq.first-dealer", decision="romestecq-undecided")
def still_in_the_draw(seats: Seats, drawn: Cards) -> Seats:
    """Those who tie for the highest card draw again.

    >>> still_in_the_draw((0, 1, 2, 3), cards("K♠ 7♦ K♥ J♣"))
    (0, 2)
    """
    highest = highest_drawn(drawn)
    return tuple(seat for seat, each in zip(seats, drawn, strict=True) if each in highest)


@rule("romestecq.deal")
def on_right(seat: int, players: int) -> int:
    """The whole game runs anticlockwise: after each player comes the one on his right.

    >>> [on_right(seat, players=4) for seat in (0, 1, 2, 3)]
    [1, 2, 3, 0]
    """
    return (seat + 1) % players


@rule("romestecq.deal")
def cutter(dealer: int, players: int) -> int:
    """The cut falls to the dealer's left-hand neighbour.

    >>> cutter(dealer=0, players=4)
    3
    """
    return (dealer - 1) % players


@rule("romestecq.deal")
def dealing_order(seats: Seats, packets: str = "2-2-1") -> Seats:
    """Each gets five cards, in packets of 2–2–1 or 3–2. The rest take no part.

    >>> dealing_order(seats=(1, 0))
    (1, 1, 0, 0, 1, 1, 0, 0, 1, 0)
    >>> dealing_order(seats=(1, 0), packets="3-2")
    (1, 1, 1, 0, 0, 0, 1, 1, 0, 0)
    """
    sizes = (3, 2) if packets == "3-2" else (2, 2, 1)
    return tuple(seat for size in sizes for seat in seats for _ in range(size))


@rule("romestecq.deal", decision="romestecq-next-dealer")
def next_dealer(dealer: int, players: int, seating: str = "side-by-side") -> int:
    """The deal passes to the right, unless only two of four are to deal.

    >>> next_dealer(0, players=4), next_dealer(0, players=4, seating="two-dealers")
    (1, 2)
    """
    neighbour = on_right(dealer, players)
    return on_right(neighbour, players) if (players, seating) == (4, "two-dealers") else neighbour


@rule("romestecq.game")
def target(players: int, for_six: int = 36) -> int:
    """Six play to 36 (or 35); two or four, to 21.

    >>> target(2), target(4), target(6)
    (21, 21, 36)
    """
    return for_six if players == 6 else 21


@rule("romestecq.game", decision="romestecq-cap")
def is_drawn(deals: int) -> bool:
    """A game that nobody has won after a thousand deals is a draw.

    >>> is_drawn(40), is_drawn(1000)
    (False, True)
    """
    return deals >= MAX_DEALS


@rule("romestecq.aim")
def is_beaten(side: Seats, taker: int) -> bool:
    """Opponents lessen a side's combination by taking its trick. A partner does no harm.

    >>> is_beaten(side=(0, 1), taker=2), is_beaten(side=(0, 1), taker=1)
    (True, False)
    """
    return taker not in side


@rule("romestecq.aim")
def side_score(side: Seats, scores: Sequence[int]) -> int:
    """Partners' points are added together.

    >>> side_score(side=(0, 1), scores=(7, 5, 9, 0))
    12
    """
    return sum([scores[seat] for seat in side])


@rule("romestecq.combinations")
def may_announce(leading: bool, announce: str = "lead") -> bool:
    """A player may announce a combination when he leads to a trick.

    >>> may_announce(leading=True), may_announce(leading=False)
    (True, False)
    """
    return leading or announce == "any-card"


@rule("romestecq.combinations", decision="romestecq-holding")
def is_held(combination: Cards, hand: Cards, holding: str = "whole") -> bool:
    """A combination that was dealt must still be whole in the hand.

    >>> is_held(cards("Q♠ Q♦"), hand=cards("Q♠ 9♥ 7♣"))
    False
    """
    return holding == "dealt" or set(combination).issubset(hand)


@rule("romestecq.combinations", decision="romestecq-overlap")
def is_unspent(combination: Cards, announced: Sequence[Cards], overlap: str = "none") -> bool:
    """Each card serves in one announcement only.

    >>> is_unspent(cards("9♥ 9♣"), announced=[cards("Q♠ Q♦ 9♥ 9♣")])
    False
    """
    if overlap == "allowed":
        return combination not in announced
    return all(set(combination).isdisjoint(earlier) for earlier in announced)


@rule("romestecq.virlicque")
def virlicque(cards: Cards) -> bool:
    """Four cards of one rank win the game.

    >>> virlicque(cards("6♠ 6♥ 6♦ 6♣")), virlicque(cards("A♠ A♥ A♦ K♣"))
    (True, False)
    """
    return shape(cards) == [4]


@rule("romestecq.virlicque", decision="romestecq-two-virlicques")
def best_virlicque(shown: Sequence[Cards]) -> Cards:
    """Of two virlicques, the higher wins.

    >>> best_virlicque([cards("6♠ 6♥ 6♦ 6♣"), cards("9♠ 9♥ 9♦ 9♣")])
    (9♠, 9♥, 9♦, 9♣)
    """
    return max(shown, key=lambda four: strength(four[0]))


@rule("romestecq.triche")
def triche(cards: Cards, beaten: bool = False, tariff: str = "three") -> int | None:
    """Three cards of one rank bring 3 points (sometimes 6), unless the trick is lost.

    >>> triche(cards("9♠ 9♥ 9♦")), triche(cards("9♠ 9♥ 9♦"), beaten=True)
    (3, 0)
    """
    if shape(cards) != [3]:
        return None
    if beaten:
        return 3 if tariff == "six-or-three" else 0
    if tariff == "aces-and-kings":
        return 6 if cards[0].rank in ("A", "K") else 3
    return 3 if tariff == "three" else 6


@rule("romestecq.double-ningre")
def double_ningre(cards: Cards, beaten: bool = False) -> int | None:
    """Two pairs are worth 3 points, unless the trick is lost.

    >>> two_pairs = cards("Q♠ Q♥ 8♦ 8♣")
    >>> double_ningre(two_pairs), double_ningre(two_pairs, beaten=True)
    (3, 0)
    """
    if shape(cards) != [2, 2]:
        return None
    return 0 if beaten else 3


@rule("romestecq.village")
def village(cards: Cards, beaten: bool = False, if_beaten: str = "full") -> int | None:
    """Two pairs, next to each other in rank and in the same two suits, are worth 2 points.

    >>> village(cards("Q♠ Q♦ J♠ J♦"))
    2
    >>> village(cards("Q♠ Q♦ J♠ J♣")), village(cards("Q♠ Q♦ 10♠ 10♦"))
    (None, None)
    """
    if shape(cards) != [2, 2] or len({each.suit for each in cards}) != 2:
        return None
    if max(map(strength, cards)) - min(map(strength, cards)) != 1:
        return None
    return 0 if beaten and if_beaten == "nothing" else 2


@rule("romestecq.double-rome")
def double_rome(cards: Cards, beaten: bool = False) -> int | None:
    """Two aces or two kings bring 4 points, or 2 if the trick is lost.

    >>> double_rome(cards("K♠ K♥")), double_rome(cards("K♠ K♥"), beaten=True)
    (4, 2)
    """
    if shape(cards) != [2] or cards[0].rank not in ("A", "K"):
        return None
    return 2 if beaten else 4


@rule("romestecq.rome")
def rome(cards: Cards, beaten: bool = False, if_beaten: str = "full") -> int | None:
    """Two cards of one rank, other than aces and kings, are worth 1 point.

    >>> rome(cards("Q♠ Q♥")), rome(cards("K♠ K♥"))
    (1, None)
    """
    if shape(cards) != [2] or cards[0].rank in ("A", "K"):
        return None
    return 0 if beaten and if_beaten == "nothing" else 1


@rule("romestecq.stecq")
def stecq(took_last_trick: bool, score: int, rubbing: str = "gain") -> int:
    """The last trick rubs out a point: one of those that its side still has to make.

    The result is the change in a side's score.

    >>> stecq(took_last_trick=True, score=10), stecq(took_last_trick=False, score=10)
    (1, 0)
    """
    if rubbing == "gain":
        return 1 if took_last_trick else 0
    loses = took_last_trick if rubbing == "taker-loses" else not took_last_trick
    return -1 if loses and score > 0 else 0


@rule("romestecq.play")
def first_leader(dealer: int) -> int:
    """The dealer leads to the first trick.

    >>> first_leader(dealer=2)
    2
    """
    return dealer


@rule("romestecq.play")
def playable(hand: Cards, trick: Cards) -> Cards:
    """Any card may be led. The others must follow its suit if they can.

    >>> playable(hand=cards("A♠ K♣ 6♥"), trick=cards("7♥"))
    (6♥,)
    """
    if not trick:
        return hand
    led = trick[0].suit
    return tuple([each for each in hand if each.suit == led]) or hand


@rule("romestecq.play")
def taking_card(trick: Cards) -> Card:
    """The highest card of the suit led takes the trick.

    >>> taking_card(cards("7♥ A♠ 6♥ K♣"))
    7♥
    """
    best = trick[0]
    for each in trick[1:]:
        if each.suit == best.suit and strength(each) > strength(best):
            best = each
    return best


@rule("romestecq.play")
def announcing_cards(playable: Cards, combination: Cards) -> Cards:
    """A combination is announced by playing one of its own cards.

    >>> announcing_cards(playable=cards("A♣ Q♠ Q♦"), combination=cards("Q♠ Q♦"))
    (Q♠, Q♦)
    """
    return tuple([each for each in playable if each in combination])


@rule("romestecq.play", decision="romestecq-first-lead")
def first_leader_after_diderot(dealer: int, players: int) -> int:
    """Diderot implies that the player on the dealer's right leads first.

    >>> first_leader_after_diderot(dealer=2, players=4)
    3
    """
    return on_right(dealer, players)


@rule("romestecq.offences")
def penalty(offence: str) -> int | str:
    """A misdeal or a play out of turn costs 3 points. The other offences cost the game.

    >>> penalty("misdeal"), penalty("revoke")
    (3, 'game')
    """
    costs: dict[str, int | str] = {
        "misdeal": 3,
        "out-of-turn": 3,
        "revoke": "game",
        "false-announcement": "game",
        "wrong-count": "game",
    }
    return costs[offence]


@rule("romestecq.offences", decision="romestecq-forfeit")
def winners_by_forfeit(others: Sequence[Seats], scores: Sequence[int]) -> Seats:
    """When a side forfeits, the best of the other sides wins. Equal sides share the win.

    >>> winners_by_forfeit(others=[(1, 4), (2, 5)], scores=(30, 4, 9, 0, 4, 0))
    (2, 5)
    """
    best = max(side_score(side, scores) for side in others)
    return tuple(seat for side in others if side_score(side, scores) == best for seat in side)


def shape(cards: Cards) -> list[int]:
    """Count the cards of each rank, most first.

    >>> shape(cards("Q♠ Q♦ 9♥"))
    [2, 1]
    """
    ranks = [each.rank for each in cards]
    return sorted(map(ranks.count, set(ranks)), reverse=True)
