"""A game: fixed facts, and the few questions that its flow answers."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from importlib import import_module
from random import Random
from types import MappingProxyType, ModuleType
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar

from stecq.cards import CARDS, Cards, Pack
from stecq.errors import CardError, SetupError, listed, quoted
from stecq.events import Event, Seats
from stecq.notation import read_cards
from stecq.protocol import Combination, Fields, Limit, Offence, Position, View
from stecq.state import State
from stecq.views import revived
from stecq.zones import Fact, Zone

if TYPE_CHECKING:
    from stecq.listing import Listing

P = TypeVar("P", bound=Position)
S = TypeVar("S", bound=Fields)


class Game(ABC, Generic[P, S]):
    """A game for a number of players under settled readings. Get one from `stecq.load`.

    A subclass is the game's flow. `P` is its position within a deal. `S` is its standing: all
    that one deal hands on to the next, as a named tuple of whole numbers or one for each seat.
    """

    pack: Pack
    sight_type: ClassVar[Callable[..., Fields]]
    one_deal: ClassVar[bool] = False
    clockwise: bool = True
    """Whether seat numbers rise to the left."""
    largest_hand: ClassVar[int] = 60

    def __init__(self, listing: "Listing", players: int, readings: Mapping[str, str]) -> None:
        self.listing = listing
        self.name = listing.name
        self.players = players
        self.readings = MappingProxyType(dict(readings))

    def start(self, /, **setup: object) -> State[P]:
        """Begin a game, from a set-up such as `dealer=1, scores=[20, 18]` if one is given."""
        standing = self.first_standing()
        if not setup:
            return State.opening(self, standing)
        fields = standing._asdict()
        for name, value in setup.items():
            if name not in fields:
                raise SetupError(
                    f"A set-up of {self.name} has no {quoted(name)}. It has {listed(fields)}."
                )
            fields[name] = _checked(name, value, fields[name], self.bounds()[name])
        return State.opening(self, type(standing)(**fields))

    def combinations(self, cards: str | Iterable[str]) -> list[Combination]:
        """Find the scoring combinations in a hand, typed as people type it."""
        hand = read_cards(cards, self.pack)
        if len(hand) > self.largest_hand:
            raise CardError(
                f"A hand of {self.listing.title} holds at most {self.largest_hand} cards,"
                f" not {len(hand)}."
            )
        return self.combinations_in(hand)

    def sample(self, view: View, rng: Random) -> State[P]:
        """Imagine the unseen cards: give a state of which this is the view."""
        state = self.opening_of(view)
        for move in self.part("sampling").imagine(self, view, rng):
            state = state.play(move)
        return state

    def opening_of(self, view: View) -> State[P]:
        """Give the start of the deal that a view is of."""
        self.check_view(view)
        # Not through `start`: play can carry a standing past the bounds of a set-up.
        return State.opening(self, type(self.first_standing())(**revived(view["standing"])))

    def check_view(self, view: View) -> None:
        """Raise a `SetupError` for a view of another game, or of another number of players."""
        name, players = view.get("game", self.name), view.get("players", self.players)
        if (name, players) != (self.name, self.players):
            raise SetupError(
                f"This is a view of {name} for {players}, not of {self.name} for {self.players}."
            )

    def part(self, name: str) -> ModuleType:
        """Load one of the game's own modules, such as its `bots`, when it is first needed."""
        return import_module(f"{self.listing.package}.{name}")

    @abstractmethod
    def first_standing(self) -> S:
        """Give the standing of a new game. It has a `dealer`, None if one must be found."""

    @abstractmethod
    def bounds(self) -> Mapping[str, range]:
        """Give the values that a set-up may give to each field of the standing."""

    @abstractmethod
    def opening(self, standing: S) -> P:
        """Give the position before the first card of a deal."""

    @abstractmethod
    def limits(self, position: P) -> Sequence[Limit]:
        """Narrow the moves down, rule by rule: the one check of legality.

        The first limit is all that a player might try, the last is the legal moves, and the
        first that leaves a move out refuses it. Between deals the one move is `SHUFFLE`.
        """

    @abstractmethod
    def step(self, position: P, move: Any) -> tuple[P, tuple[Event, ...]]:
        """Make a legal move (a `Card` or a word) or commit an offence; never `SHUFFLE`.

        The first event tells the move itself: a seat that does not see it does not see the move.
        """

    @abstractmethod
    def winners(self, position: P) -> Seats:
        """Give the seats that have won a finished game."""

    @abstractmethod
    def sight(self, position: P, seat: int) -> Fields:
        """List what a seat knows now, as a named tuple of numbers, words, cards and tuples."""

    @abstractmethod
    def zones(self, position: P) -> Sequence[Zone]:
        """Say where every card lies, and who sees it."""

    @abstractmethod
    def facts(self, position: P) -> Sequence[Fact]:
        """Give what stays on view for all: roles, scores, money, trumps."""

    @abstractmethod
    def prompt(self, position: P) -> str:
        """Tell the seat whose turn it is, or a reader who plays chance, what to do."""

    def legal(self, position: P) -> Sequence[str]:
        """Give the last of the limits. A flow may reach it without building the others."""
        return self.limits(position)[-1][0]

    def label(self, position: P, move: str) -> str:
        """Name a move for its button."""
        return (CARDS[move].name if move in CARDS else move).capitalize()

    def next_deal(self, position: P) -> tuple[S, Event]:
        """Give the standing for the next deal of a match, and the event that passes the deal."""
        raise NotImplementedError

    def offences(self, position: P) -> Sequence[Offence]:
        """List the offences that could be committed now, if penalties are on."""
        return ()

    def sides(self, position: P) -> tuple[Seats, ...]:
        """Group the seats that win together."""
        return tuple((seat,) for seat in range(self.players))

    def profits(self, position: P) -> tuple[int, ...] | None:
        """Give what each seat has gained or lost, in a game played for money."""
        return None

    def combinations_in(self, hand: Cards) -> list[Combination]:
        """Find the combinations among cards already read."""
        return []

    def __eq__(self, other: object) -> bool:
        """Compare the game, the number of players and the readings."""
        return isinstance(other, Game) and self._identity() == other._identity()

    def __hash__(self) -> int:
        """Hash what `==` compares."""
        return hash(self._identity())

    def __repr__(self) -> str:
        """Show the game's name and size."""
        return f"<Game {self.name} for {self.players}>"

    def __reduce__(self) -> tuple[object, tuple[object, ...]]:
        """Pickle by name, for other processes."""
        return _reload, (self.name, self.players, dict(self.readings))

    def _identity(self) -> tuple[object, ...]:
        return self.listing.package, self.players, tuple(self.readings.items())


AnyGame = Game[Any, Any]


def check_game(game: object) -> None:
    """Raise a `SetupError` for what is not a game, such as a game's name."""
    if not isinstance(game, Game):
        raise SetupError(f"This needs a game made by stecq.load, not {quoted(game)}.")


def _reload(name: str, players: int, readings: dict[str, str]) -> AnyGame:
    game: AnyGame = import_module("stecq").load(name, players, **readings)
    return game


def _checked(name: str, value: object, default: object, allowed: range) -> object:
    def fits(number: object) -> bool:
        return type(number) is int and number in allowed

    span = f"from {allowed[0]:,} to {allowed[-1]:,}"
    if isinstance(default, tuple):
        if isinstance(value, list | tuple) and len(value) == len(default) and all(map(fits, value)):
            return tuple(value)
        wanted = f"{len(default)} whole numbers {span}"
    elif fits(value) or (value is None and default is None):
        return value
    else:
        wanted = f"a whole number {span}"
    raise SetupError(f"The set-up's {name} must be {wanted}, not {quoted(value)}.")
