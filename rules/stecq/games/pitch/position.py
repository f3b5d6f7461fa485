"""Where the cards lie in a deal of Auction Pitch, and what a seat knows of it."""

from typing import NamedTuple

from stecq.engine.cards import SUIT_NAMES, Cards

SELL, PITCH, PASS, ACCEPT, REFUSE = "sell", "pitch", "pass", "accept", "refuse"
TRUMPS = {f"trumps {name}": suit for suit, name in SUIT_NAMES.items()}


class Standing(NamedTuple):
    """All that a deal starts from."""

    dealer: int
    scores: tuple[int, ...]
    deal: int


class Contract(NamedTuple):
    """The highest bid so far and whose it is; later, the pitcher, what he must make, and trumps."""

    seat: int | None = None
    bid: int = 0
    trumps: str = ""


class Trick(NamedTuple):
    """A finished trick."""

    leader: int
    cards: Cards
    winner: int


class Position(NamedTuple):
    """`trick` is the trick in progress, and `tricks` those that are finished."""

    phase: str
    turn: int | None
    standing: Standing
    stock: Cards
    hands: tuple[Cards, ...]
    contract: Contract = Contract()
    trick: Cards = ()
    tricks: tuple[Trick, ...] = ()


class Sight(NamedTuple):
    """What a seat knows now."""

    phase: str
    hand: Cards
    bid: int
    trumps: str
    trick: Cards
    score: int
    sellers_score: int
