"""Solve Her for two exactly, by playing every deal on the game's own rules."""

from fractions import Fraction
from functools import lru_cache
from random import Random
from typing import NamedTuple

from stecq.analysis.solver.equilibrium import equilibrium
from stecq.analysis.solver.payoffs import DEALER, NON_DEALER, Mix, Payoffs, Strategy
from stecq.analysis.solver.walk import situation, walk
from stecq.engine.errors import SetupError
from stecq.engine.game import AnyGame, check_game, check_rng
from stecq.engine.protocol import View


class Solution(NamedTuple):
    """Best play for both seats, and the proof that it is best.

    `value` is the non-dealer's chance. `strategy` gives the chance of each move in each situation.
    `gains` is what each role could add to its own chance by a best reply to the other's play.
    """

    value: Fraction
    strategy: Strategy
    gains: dict[str, Fraction]
    payoffs: Payoffs
    game: AnyGame

    def moves(self, view: View) -> Mix:
        """Give the chance of each move, for the seat whose view this is."""
        with self.game.reading(view):
            if not view["moves"]:
                raise SetupError(f"It is not the turn of seat {view['seat']}.")
            return dict(self.strategy[situation(self.game, view, by_rank=self.payoffs.by_rank)])

    def play(self, view: View, rng: Random) -> str:
        """Choose a move as the solution does. This method is a bot."""
        mix = self.moves(view)
        check_rng(rng)
        return rng.choices(list(mix), [float(chance) for chance in mix.values()])[0]

    def __repr__(self) -> str:
        """Show the game and its value."""
        return f"<Solution of {self.game.name}: {self.value}>"


def solve(game: AnyGame) -> Solution:
    """Find an equilibrium, in exact fractions. Raises `stecq.SetupError` but for Her for two.

    One card stands for each rank, unless the rules in force tell the suits apart.
    """
    check_solvable(game)
    payoffs = walk(game, by_rank=not game.part("solving").suits_matter(game))
    strategy = equilibrium(payoffs)
    gains = {role: payoffs.gain(role, strategy) for role in (NON_DEALER, DEALER)}
    return Solution(payoffs.value(strategy), strategy, gains, payoffs, game)


solved = lru_cache(maxsize=8)(solve)
"""`solve`, remembered. An edited game is not equal to its original, so it is solved afresh."""


def check_solvable(game: AnyGame) -> None:
    """Raise a `SetupError` unless every deal of the game can be walked."""
    check_game(game)
    if not game.solvable:
        raise SetupError(
            f"Only Her for two can be solved exactly: {game.listing.title} for {game.players} has"
            " too many positions. Simulate it instead."
        )
