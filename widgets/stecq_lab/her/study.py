"""The solved game, in the terms of the story: Paul is the non-dealer, and Pierre deals."""

from collections import defaultdict
from collections.abc import Collection
from fractions import Fraction
from functools import cache
from typing import NamedTuple

import stecq
from stecq.analysis.solver import Solution, solved
from stecq.analysis.solver.payoffs import DEALER, NON_DEALER, Mix, Situation, Strategy
from stecq.engine.cards import rank_name

KEEP = "keep"


class Player(NamedTuple):
    """`change` is his move that does not keep. Pierre's choice is open only `after` Paul keeps."""

    name: str
    role: str
    change: str
    changes: str
    after: str = ""

    @property
    def key(self) -> str:
        """His name in fields and styles."""
        return self.name.lower()

    def holding(self, rank: str) -> Situation:
        """Give his situation with this card, when he knows no other."""
        return Situation(self.role, rank, self.after)

    def share(self, value: Fraction) -> Fraction:
        """Turn Paul's chance into his own."""
        return value if self.role == NON_DEALER else 1 - value

    def mix(self, chance: Fraction | int) -> Mix:
        """Change the card with this chance."""
        return {KEEP: 1 - Fraction(chance), self.change: Fraction(chance)}

    def does(self, changes: bool, rank: str) -> str:
        """Say what he does with a card."""
        return f"{self.changes if changes else 'keeps'} {a_card(rank)}"


PAUL = Player("Paul", NON_DEALER, "swap", "swaps")
PIERRE = Player("Pierre", DEALER, "draw", "draws on", after=KEEP)
PLAYERS = (PAUL, PIERRE)
RIVAL = {PAUL: PIERRE, PIERRE: PAUL}


class Study(NamedTuple):
    """A solution, and the ranks from the lowest."""

    solution: Solution
    ranks: tuple[str, ...]

    def changing(self, player: Player, ranks: Collection[str]) -> Strategy:
        """Give the part of a strategy in which a player changes just these cards."""
        return {player.holding(rank): player.mix(rank in ranks) for rank in self.ranks}

    def mixing(self, paul: Fraction | int, pierre: Fraction | int) -> Strategy:
        """Play as the solution does, but change the doubtful cards with these chances."""
        chances = {PAUL: paul, PIERRE: pierre}
        return self.solution.strategy | {
            player.holding(self.doubtful(player)): player.mix(chance)
            for player, chance in chances.items()
        }

    def best(self, player: Player, rank: str) -> Fraction:
        """Give the chance with which the solution changes a card."""
        return self.solution.strategy[player.holding(rank)][player.change]

    def doubtful(self, player: Player) -> str:
        """Find the one card that the solution leaves to chance."""
        mixed = [rank for rank in self.ranks if 0 < self.best(player, rank) < 1]
        if len(mixed) != 1:
            raise stecq.SetupError(f"The story needs {player.name} to have one doubtful card.")
        return mixed[0]

    def reply(self, player: Player, strategy: Strategy) -> set[str]:
        """Give the cards that a best reply changes. Where it is all one, nothing is altered."""
        worths = self.solution.payoffs.worths(player.role, strategy)

        def changes(where: Situation) -> bool:
            lead = worths[where][player.change] - worths[where][KEEP]
            return lead > 0 if lead else strategy[where][player.change] == 1

        return {rank for rank in self.ranks if changes(player.holding(rank))}

    def by_deal(self, strategy: Strategy) -> dict[tuple[str, ...], float]:
        """Give Paul's chance with each pair of cards dealt, closely enough to colour it."""
        chances: dict[tuple[str, ...], float] = defaultdict(float)
        for cards, (one, move), (other, reply), cases, won in self.solution.payoffs.lines:
            if (first := strategy[one][move]) and (second := strategy[other][reply]):
                chances[cards] += float(first) * float(second) * won / cases
        return chances


def study(ties: str | None = None) -> Study:
    """Solve the entry's game, or the one with another rule for ties."""
    game = stecq.load("her", ties=ties) if ties else stecq.load("her")
    strength = game.strength
    ranks = dict.fromkeys(card.rank for card in sorted(game.pack.cards, key=strength))
    return Study(solved(game), tuple(ranks))


@cache
def corners() -> dict[tuple[bool, bool], Fraction]:
    """Give Paul's chance, by whether he and Pierre always change their doubtful cards."""
    her = study()
    ways = [(paul, pierre) for paul in (True, False) for pierre in (False, True)]
    return {way: her.solution.payoffs.value(her.mixing(*way)) for way in ways}


def a_card(rank: str) -> str:
    """Name a rank with its article.

    >>> a_card("8"), a_card("K")
    ('an eight', 'a king')
    """
    name = rank_name(rank)
    return f"{'an' if name[0] in 'ae' else 'a'} {name}"
