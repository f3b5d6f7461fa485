"""Her for two, in the entry's order."""

from stecq.engine.cards import Card
from stecq.engine.notation import card as card  # For the doctests.
from stecq.engine.rulebook import rule


@rule("her.players")
def enough_players(players: int) -> bool:
    """Two or more can play.

    >>> [enough_players(n) for n in (1, 2, 5)]
    [False, True, True]
    """
    return players >= 2


@rule("her.cards")
def strength(card: Card) -> int:
    """The king is the highest card and the ace the lowest. Suits do not count.

    >>> strength(card("K♠")), strength(card("2♥")), strength(card("A♠"))
    (13, 2, 1)
    """
    low_to_high = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
    return low_to_high.index(card.rank) + 1


@rule("her.aim")
def is_higher(mine: Card, theirs: Card) -> bool:
    """The aim is to hold a higher card than the opponent's.

    >>> is_higher(card("2♣"), card("A♠"))
    True
    >>> is_higher(card("8♠"), card("8♣"))
    False
    """
    return strength(mine) > strength(theirs)


@rule("her.play")
def exchange(held: Card, wanted: Card) -> Card:
    """A player may change his card for the dealer's, and the dealer for one from the pack.

    But a king is never handed over: whoever meets one keeps the card that he held.

    >>> exchange(held=card("4♠"), wanted=card("J♥"))
    J♥
    >>> exchange(held=card("4♠"), wanted=card("K♥"))
    4♠
    """
    return held if wanted.rank == "K" else wanted


@rule("her.winner")
def winner(non_dealer: Card, dealer: Card, ties: str = "dealer") -> str:
    """The higher card wins. With equal cards the dealer wins.

    >>> winner(non_dealer=card("9♠"), dealer=card("5♥"))
    'non-dealer'
    >>> winner(non_dealer=card("8♠"), dealer=card("8♣"))
    'dealer'
    """
    if is_higher(non_dealer, dealer):
        return "non-dealer"
    if is_higher(dealer, non_dealer):
        return "dealer"
    return ties
