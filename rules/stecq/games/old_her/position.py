"""Where the cards lie in a deal of Old Her, and what a seat knows of it."""

from typing import NamedTuple

from stecq.engine.cards import Cards
from stecq.engine.events import Seats

SHOW, EXCHANGE, KEEP, DRAW, GO_ON = "show", "exchange", "keep", "draw", "go-on"


class Standing(NamedTuple):
    """All that a deal starts from."""

    dealer: int


class Position(NamedTuple):
    """`offer` is the card on its way to the dealer; `asked`, a card that was asked of him."""

    phase: str
    turn: int | None
    dealer: int
    stock: Cards
    opponents_hand: Cards = ()
    dealers_hand: Cards = ()
    offer: Cards = ()
    asked: Cards = ()
    rejected: Cards = ()
    hers: Cards = ()
    closed: bool = False
    exchanges: int = 0
    winners: Seats = ()

    def hand(self, seat: int) -> Cards:
        """Give a seat's cards."""
        return self.dealers_hand if seat == self.dealer else self.opponents_hand


class Sight(NamedTuple):
    """What a seat knows now. `offer` is the card being passed, if the seat has seen it."""

    phase: str
    hand: Cards
    offer: Cards
    asked: Cards
    closed: bool
    exchanges: int
