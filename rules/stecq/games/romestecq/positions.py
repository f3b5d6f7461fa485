"""Where the cards lie at each stage of Romestecq."""

from typing import Final, NamedTuple

from stecq.engine.cards import Cards
from stecq.engine.events import Event, Seats
from stecq.engine.protocol import BETWEEN_DEALS

NAMING: Final = "name-dealer"
DRAWING: Final = "draw"
CUTTING: Final = "cut"
PLAYING: Final = "play"
ANNOUNCED: Final = "announced"
OVER: Final = "over"

CUT: Final = "cut"

Hands = tuple[Cards, ...]


class Standing(NamedTuple):
    """All that a deal starts from. `scores` has each seat's own points."""

    dealer: int | None
    first_dealer: int
    scores: tuple[int, ...]
    deals: int


class Setting(NamedTuple):
    """What follows from who deals, and who dealt first.

    `side_of` and `watchers` give each seat's side and those who see its hand. `order` says who
    gets each card of the deal, and `shares` says the same seat by seat: is this card his?
    """

    dealer: int
    sides: tuple[Seats, ...]
    side_of: tuple[Seats, ...]
    watchers: tuple[Seats, ...]
    order: Seats
    shares: tuple[tuple[bool, ...], ...]
    cutter: int
    leader: int


class Claim(NamedTuple):
    """A combination, the move that announces it, and its value with the trick and without."""

    move: str
    name: str
    cards: Cards
    points: int
    if_beaten: int


Claims = tuple[Claim, ...]


class Call(NamedTuple):
    """An announcement that a seat made in the trick of this number."""

    seat: int
    trick: int
    claim: Claim


class Trick(NamedTuple):
    """A finished trick."""

    leader: int
    cards: Cards
    taker: int


class Choosing(NamedTuple):
    """The first dealer is being found.

    `rivals` are in the draw, and `waiting` have yet to take a card in this round of it. `named`
    is the dealer proposed or, between deals, found.
    """

    phase: str
    turn: int
    standing: Standing
    stock: Cards
    drawn: Hands
    rivals: Seats
    waiting: Seats
    named: int | None = None


class Dealing(NamedTuple):
    """The pack is being cut and dealt. `dealt` is in the order of dealing."""

    phase: str
    turn: int
    standing: Standing
    setting: Setting
    stock: Cards
    dealt: Cards


class Deal(NamedTuple):
    """What stays fixed once the cards are dealt: among it, each hand and its combinations."""

    standing: Standing
    setting: Setting
    stock: Cards
    hands: Hands
    claims: tuple[Claims, ...]


class Playing(NamedTuple):
    """The tricks are being played, or lie finished. `leader` leads the present `trick`."""

    phase: str
    turn: int | None
    deal: Deal
    hands: Hands
    leader: int
    trick: Cards
    past: tuple[Trick, ...]
    calls: tuple[Call, ...]
    scores: tuple[int, ...]
    winners: Seats = ()


class Sight(NamedTuple):
    """What a seat knows. `shown` holds the partners' cards, where they are shared."""

    seat: int
    side: Seats
    scores: tuple[int, ...]
    hand: Cards = ()
    shown: Hands = ()
    trick: Cards = ()
    leader: int | None = None
    suit: str = ""
    proposed: int | None = None


Position = Choosing | Dealing | Playing
Step = tuple[Position, tuple[Event, ...]]


def dealer_of(position: Position) -> int | None:
    """Give the dealer, once there is one."""
    if isinstance(position, Choosing):
        return position.named if position.phase == BETWEEN_DEALS else None
    return (position if isinstance(position, Dealing) else position.deal).setting.dealer
