"""Where the cards lie within a deal, and what a seat knows of it."""

from collections.abc import Sequence
from types import SimpleNamespace
from typing import Any, NamedTuple, Self, TypeVar

from stecq.engine.cards import Card, Cards, without
from stecq.engine.events import Event, Seats
from stecq.engine.protocol import CHANCE, DEALING

OVER = "over"
T = TypeVar("T")
Place = int | str
"""Where a card can go: a seat's hand by its number, or a pile by its name."""


class Trick(NamedTuple):
    """A finished trick. `seats` played its `cards`, the leader first."""

    seats: Seats
    cards: Cards
    taker: int


class Position:
    """A moment in a deal. A game's subclass adds fields and piles, each with its opening value.

    Every move is made on a fresh copy, which the flow may change. So no field holds a list or
    anything else that can be changed in place.
    """

    phase: str = DEALING
    turn: int | None = CHANCE
    news: tuple[Event, ...] = ()
    winners: Seats = ()

    dealer: int
    scores: tuple[int, ...] = ()
    sides: tuple[Seats, ...]
    order: Seats
    """The seats that play, in turn. It opens with the eldest hand, and then follows the lead."""

    stock: Cards
    hands: tuple[Cards, ...]
    watchers: tuple[Seats, ...]
    """The seats that see each hand."""
    exposed: Cards = ()
    """Cards in hand that all have been shown."""
    aside: Cards = ()
    discards: Cards = ()
    spare: Cards = ()

    due: Sequence[Place] = ()
    """Where the cards of this round of dealing go. So many are `dealt` already."""
    dealt: int = 0
    spoken: int = 0
    """The moves made so far in a stage of exchanging."""
    swapped: Seats = ()

    bids: tuple[tuple[int, ...], ...] = ()
    bid: int = 0
    bidder: int | None = None
    silences: int = 0
    declared: tuple[str, ...] = ()

    trumps: str = ""
    trick: Cards = ()
    tricks: tuple[Trick, ...] = ()

    def copy(self) -> Self:
        """Give a position to make the next move on."""
        copy = object.__new__(type(self))
        copy.__dict__ = self.__dict__.copy()
        copy.news = ()
        return copy

    def tell(self, *events: Event) -> None:
        """Report what has happened. A move's first event tells the move itself."""
        self.news += events

    def cards_at(self, place: Place) -> Cards:
        """Give a hand or a pile."""
        return self.hands[place] if isinstance(place, int) else getattr(self, place)

    def lay(self, place: Place, cards: Cards) -> None:
        """Make these cards a hand or a pile."""
        if isinstance(place, int):
            self.hands = put(self.hands, place, cards)
        else:
            setattr(self, place, cards)

    def move(self, card: Card, source: Place, target: Place) -> None:
        """Move a card from one hand or pile to another."""
        self.lay(source, without(self.cards_at(source), card))
        self.lay(target, (*self.cards_at(target), card))

    def score(self, seat: int, points: int) -> None:
        """Add to a seat's score."""
        self.scores = put(self.scores, seat, self.scores[seat] + points)

    def side_of(self, seat: int) -> Seats:
        """Give a seat and its partners."""
        for side in self.sides:
            if seat in side:
                return side
        return (seat,)

    def taken(self) -> list[Cards]:
        """Gather the cards that each seat has won in tricks."""
        taken: list[Cards] = [()] * len(self.hands)
        for _, cards, taker in self.tricks:
            taken[taker] += cards
        return taken

    def played(self) -> list[Cards]:
        """Gather the cards that each seat has played to finished tricks."""
        played: list[Cards] = [()] * len(self.hands)
        for seats, cards, _ in self.tricks:
            for seat, card in zip(seats, cards, strict=True):
                played[seat] += (card,)
        return played

    def cards_played(self) -> Cards:
        """List the cards played to tricks, in order."""
        return tuple([card for trick in self.tricks for card in trick.cards]) + self.trick

    def expose(self) -> None:
        """Turn every hand face up."""
        self.exposed = sum(self.hands, ())

    def end(self, *winners: int) -> None:
        """End the game: with these winners, or with none in a draw."""
        self.phase, self.turn, self.winners = OVER, None, tuple(sorted(winners))

    def __eq__(self, other: object) -> bool:
        """Compare every field."""
        return isinstance(other, Position) and vars(self) == vars(other)

    def __hash__(self) -> int:
        """Hash the hands and the turn, which equal positions share."""
        return hash((self.phase, self.turn, self.hands))

    def __repr__(self) -> str:
        """Show the fields that have been set."""
        return f"{type(self).__name__}({vars(self)})"


class Sight(SimpleNamespace):
    """What a seat knows now: these, the stages' public fields, and what the game adds."""

    seat: int
    phase: str
    hand: Cards

    def _asdict(self) -> dict[str, Any]:
        return vars(self)


def put(values: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    """Change one seat's value."""
    changed = [*values]
    changed[seat] = value
    return tuple(changed)
