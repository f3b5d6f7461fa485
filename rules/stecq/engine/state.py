"""A moment in a game. States are immutable and share their history."""

from collections.abc import Iterator, Sequence
from typing import Any, Generic, TypeVar

from stecq.engine import referee, views
from stecq.engine.errors import SetupError, quoted
from stecq.engine.events import Event, Seats
from stecq.engine.flow import AnyFlow
from stecq.engine.protocol import SHUFFLE, Fields, Offence, View

G = TypeVar("G", bound=AnyFlow, covariant=True)
_blank = object.__new__


class _Deal:
    """What the states of one deal share.

    States link back only within a deal, and deals link to deals, which keeps every chain short:
    freeing one chain of a whole match would overflow the browser's stack.
    """

    __slots__ = ("before", "ending", "game", "setup", "standing")

    def __init__(self, game: Any, standing: Fields, ending: "State[Any] | None" = None) -> None:
        self.game = game
        self.standing = standing
        self.ending = ending
        self.before: _Deal | None = ending._deal if ending else None
        self.setup: Fields = self.before.setup if self.before else standing


class State(Generic[G]):
    """A moment in a game, with all that led to it. Get the first from `game.start()`."""

    __slots__ = ("_deal", "_move", "_moves", "_news", "_position", "_previous")
    _deal: _Deal
    _move: str | None
    _moves: Sequence[str] | None
    _news: tuple[Event, ...]
    _position: Any
    _previous: "State[G] | None"

    @classmethod
    def opening(
        cls, game: AnyFlow, standing: Fields, ending: "State[Any] | None" = None
    ) -> "State[G]":
        """Open a deal, after the `ending` of the one before if there was one."""
        state = _blank(cls)
        state._deal = _Deal(game, standing, ending)
        state._position = game.opening(standing)
        state._move = state._moves = state._previous = None
        state._news = ()
        return state

    @property
    def game(self) -> G:
        """The game being played."""
        game: G = self._deal.game
        return game

    @property
    def turn(self) -> int | None:
        """A seat number, `stecq.CHANCE`, or None when the game is over."""
        return self._position.turn  # type: ignore[no-any-return]

    def moves(self) -> Sequence[str]:
        """List the legal moves, or chance's equally likely outcomes."""
        moves = self._moves
        if moves is None:
            position = self._position
            over = position.turn is None
            moves = self._moves = () if over else tuple(self._deal.game.legal(position))
        return moves

    def offences(self) -> Sequence[Offence]:
        """List what could be done against the rules, at a price. Empty unless penalties are on."""
        return () if self.turn is None else self.game.offences(self._position)

    def play(self, move: str | Offence) -> "State[G]":
        """Give the state after a move or an offence, or raise `stecq.IllegalMove`."""
        moves = self._moves or self.moves()
        try:
            made = moves[moves.index(move)]
        except ValueError:
            made = ""
        made = made or referee.admit(self, move)
        deal = self._deal
        if made == SHUFFLE:
            standing, passing = deal.game.next_deal(self._position)
            state = self.opening(deal.game, standing, self)
            state._news = (passing,)
        else:
            state = _blank(State)
            state._position, state._news = deal.game.step(self._position, made)
            state._deal, state._previous, state._moves = deal, self, None
        state._move = made
        return state

    def view(self, seat: int) -> View:
        """Give what a seat knows, as JSON-ready data."""
        if type(seat) is not int or not 0 <= seat < self.game.players:
            last = self.game.players - 1
            raise SetupError(f"There is no seat {quoted(seat)}: they are 0 to {last}.")
        return views.view(self.deal_line(), seat)

    @property
    def events(self) -> tuple[Event, ...]:
        """The referee's log of all that has happened, hidden cards included."""
        return tuple(event for state in self.line() for event in state._news)

    @property
    def winners(self) -> Seats:
        """The winning seats; empty for a draw or before the end."""
        return self.game.winners(self._position) if self.turn is None else ()

    @property
    def sides(self) -> tuple[Seats, ...]:
        """The seats, grouped into those that win together."""
        return self.game.sides(self._position)

    @property
    def history(self) -> tuple[str, ...]:
        """Every move so far, chance's included."""
        return tuple(state._move for state in self.line() if state._move)

    @property
    def previous(self) -> "State[G] | None":
        """The state before the last move."""
        return self._previous or self._deal.ending

    @property
    def move(self) -> str | None:
        """The last move."""
        return self._move

    @property
    def news(self) -> tuple[Event, ...]:
        """The events of the last move."""
        return self._news

    @property
    def position(self) -> Any:
        """Where the cards lie, in the game's own private terms."""
        return self._position

    @property
    def setup(self) -> dict[str, Any]:
        """The standing from which the game began."""
        return self._deal.setup._asdict()

    @property
    def standing(self) -> dict[str, Any]:
        """The standing from which this deal began."""
        return self._deal.standing._asdict()

    @property
    def in_first_deal(self) -> bool:
        """Whether no deal has been played and gathered up before this one."""
        return self._deal.ending is None

    def line(self) -> list["State[G]"]:
        """List every state from the start to this one."""
        return list(self.backwards())[::-1]

    def deal_line(self) -> list["State[G]"]:
        """List the states from the opening of this deal to this one."""
        states = [self]
        while previous := states[-1]._previous:
            states.append(previous)
        return states[::-1]

    def backwards(self) -> Iterator["State[G]"]:
        """Walk from this state back to the start."""
        state: State[G] | None = self
        while state is not None:
            yield state
            state = state.previous

    def __eq__(self, other: object) -> bool:
        """Compare the game, the set-up and every move."""
        return isinstance(other, State) and (
            self is other
            or (self.game, self._position, self.setup, self.history)
            == (other.game, other._position, other.setup, other.history)
        )

    def __hash__(self) -> int:
        """Hash the position, which equal states share."""
        return hash((self.game, self._position))

    def __repr__(self) -> str:
        """Show the game and how far it has gone."""
        return f"<State of {self.game.name} after {len(self.history)} moves>"

    def __reduce__(self) -> tuple[object, tuple[object, ...]]:
        """Pickle as a list of moves, since a long chain of states is too deep for pickle."""
        return _replay, (self.game, self.setup, self.history)


def _replay(game: Any, setup: dict[str, Any], moves: Sequence[str]) -> object:
    state = game.start(**setup)
    for move in moves:
        state = state.play(move)
    return state


AnyState = State[Any]
"""For a game that does not matter. `stecq.engine.game.AnyState` knows that it is a `Game`."""
