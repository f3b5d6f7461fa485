"""What is to be compared, and the playing of each pair of games."""

from collections.abc import Iterator, Sequence

from stecq.analysis.comparison.estimates import Count, Sums, added
from stecq.analysis.comparison.measures import Measure, Played, measures
from stecq.analysis.simulation import Player, course, seated
from stecq.engine.errors import SetupError, quoted
from stecq.engine.game import AnyGame, AnyState, Game

FEWEST_GAMES = 10
MOST_GAMES = 1_000_000

Pair = list[tuple[Count, Count]]
"""For each measure, its count in a game under A and in the same game under B."""

Totals = dict[str, Sums]


class Plan:
    """Two set-ups of a game, their bots, and a seed for each numbered pair of games."""

    def __init__(
        self,
        a: AnyGame,
        b: AnyGame,
        bots: Sequence[Player],
        bots_b: Sequence[Player] | None = None,
        *,
        games: int,
        seed: int,
        extra: Sequence[Measure] = (),
    ) -> None:
        if not (isinstance(a, Game) and isinstance(b, Game)):
            raise SetupError("Compare two games made by stecq.load.")
        if (a.name, a.players) != (b.name, b.players):
            raise SetupError(
                f"Compare one game at one size of table, not {a.name} for {a.players}"
                f" with {b.name} for {b.players}."
            )
        if type(games) is not int or not FEWEST_GAMES <= games <= MOST_GAMES:
            raise SetupError(
                f"The number of games must be from {FEWEST_GAMES} to {MOST_GAMES:,},"
                f" not {quoted(games)}."
            )
        self.a, self.b, self.games, self.seed = a, b, games, seed
        self.seats = seated(a, bots), seated(b, bots if bots_b is None else bots_b)
        self.measures = (*measures(a, b), *extra)

    def play(self, number: int) -> Pair:
        """Play a pair of games."""
        return self.counted([state for state in self.course(number) if state.turn is None])

    def course(self, number: int) -> Iterator[AnyState]:
        """Give every state of a game under A and then under B, so that a caller can pause."""
        for game, seats in zip((self.a, self.b), self.seats, strict=True):
            yield from course(game, seats, f"{self.seed} {number}")

    def counted(self, ends: Sequence[AnyState]) -> Pair:
        """Measure the two finished games of a pair."""
        a, b = map(Played, ends)
        return [(measure.counter(a), measure.counter(b)) for measure in self.measures]

    def add(self, totals: Totals, pair: Pair) -> None:
        """Add a pair of games to the totals."""
        for measure, counts in zip(self.measures, pair, strict=True):
            totals[measure.key] = added(totals.get(measure.key), *counts)
