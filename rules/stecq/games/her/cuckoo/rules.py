"""The rules imported for three or more. Ranks and kings are as in the game for two."""

from collections.abc import Sequence

from stecq.engine.cards import Cards
from stecq.engine.notation import cards as cards  # For the doctests.
from stecq.engine.rulebook import rule

from .. import rules as two_handed


@rule("her.players", decision="her-twelve")
def room_for(players: int) -> bool:
    """The table seats twelve.

    >>> room_for(12), room_for(13)
    (True, False)
    """
    return players <= 12


@rule("her.players", decision="her-round")
def order_of_play(dealer: int, lives: Sequence[int]) -> tuple[int, ...]:
    """Those with a life play, from the dealer's right round to the dealer.

    >>> order_of_play(dealer=1, lives=(3, 1, 0, 2))
    (3, 0, 1)
    """
    seats = [(dealer + step) % len(lives) for step in range(1, len(lives) + 1)]
    return tuple([seat for seat in seats if lives[seat] > 0])


@rule("her.players", decision="her-lowest")
def lowest_cards(shown: Cards, lowest: str = "all") -> Cards:
    """Each card of the lowest rank costs its holder a life.

    >>> lowest_cards(cards("3♠ J♥ 3♦"))
    (3♠, 3♦)
    """
    least = min(shown, key=two_handed.strength)
    low = tuple([card for card in shown if not two_handed.is_higher(card, least)])
    return low if lowest == "all" else low[:1]


@rule("her.players", decision="her-reprieve")
def lives_after(lives: Sequence[int], losers: Sequence[int]) -> tuple[int, ...]:
    """The losers pay a life each, unless that would leave nobody in the game.

    >>> lives_after((2, 1, 1), losers=(1, 2)), lives_after((0, 1, 1), losers=(1, 2))
    ((2, 0, 0), (0, 1, 1))
    """
    left = tuple([count - (seat in losers) for seat, count in enumerate(lives)])
    return left if any(left) else tuple(lives)
