"""What there is to know about a deal of Lunev's Auction."""

from typing import Final, NamedTuple, TypeVar

from stecq.engine.cards import Card, Cards
from stecq.engine.events import Event, Seats
from stecq.engine.protocol import maker

T = TypeVar("T")

PASS: Final = "pass"
CALL: Final = "call"

BIDDING: Final = "bidding"
DISCARDING: Final = "discarding"
CALLING: Final = "calling"
TRICKS: Final = "tricks"
CHALLENGING: Final = "challenging"
"""The phase in which the third player may call a second re-contest."""
CHOOSING: Final = "choosing"
OVER: Final = "over"


class Standing(NamedTuple):
    """All that one deal hands on to the next."""

    dealer: int
    scores: tuple[int, ...]
    purses: tuple[int, ...]
    bank: int
    deals: int


class Sale(NamedTuple):
    """The money, and the course of the auction. `bids` holds each seat's bids."""

    purses: tuple[int, ...]
    bank: int
    bids: tuple[tuple[int, ...], ...]
    standing_bid: int = 0
    silences: int = 0


class Deal(NamedTuple):
    """What changes only a few times in a deal.

    `contenders` have come into a re-contest, and `pair` are playing this one, its leader first.
    `held` are the hands as they were when the first was called, and `twenty` the cards played in
    it, once it is over. `victor` won the latest. `shown` says that the hands lie open.
    """

    dealer: int
    scores: tuple[int, ...]
    deals: int
    aside: Cards = ()
    taker: int | None = None
    declared: tuple[str, ...] = ()
    answers: tuple[str, ...] = ()
    trump: str = ""
    contenders: Seats = ()
    pair: Seats = ()
    held: tuple[Cards, ...] = ()
    twenty: Cards = ()
    victor: int | None = None
    shown: bool = False
    winners: Seats = ()


class Position(NamedTuple):
    """Where the cards lie.

    The discards take the place of the `widow`. `spare` is what the first victor has not picked
    from the twenty. `played` runs through one re-contest, and `takers` took its tricks.
    """

    phase: str
    turn: int | None
    deal: Deal
    sale: Sale
    hands: tuple[Cards, ...]
    widow: Cards = ()
    stock: Cards = ()
    spare: Cards = ()
    played: Cards = ()
    takers: Seats = ()


class Sight(NamedTuple):
    """What a seat knows. `led` is the card that waits for an answer, if one does."""

    seat: int
    phase: str
    hand: Cards
    scores: tuple[int, ...]
    purse: int
    bank: int
    bids: tuple[tuple[int, ...], ...]
    standing_bid: int
    taker: int | None
    declared: tuple[str, ...]
    trump: str
    victor: int | None
    twenty: Cards
    played: Cards
    led: Card | None


from_fields = maker(Position)

Events = tuple[Event, ...]
Step = tuple[Position, Events]


def put(values: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    """Change one seat's value."""
    changed = list(values)
    changed[seat] = value
    return tuple(changed)


def spelt(run: Cards) -> str:
    """Name a run as a player declares it, by its ranks: `9-10-J`."""
    return "-".join([card.rank for card in run])
