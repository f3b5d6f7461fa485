"""What each pair of choices is worth, in a game where each of two seats chooses once."""

from collections import defaultdict
from fractions import Fraction
from typing import Final, NamedTuple

NON_DEALER: Final = "non-dealer"
DEALER: Final = "dealer"


class Situation(NamedTuple):
    """A name for all that a player knows when he must choose. Cards are ranks, or else codes.

    For the dealer, `after` is `keep`, `swap` or `blocked`, and `gave` is the card that a swap took.
    """

    role: str
    holds: str
    after: str = ""
    gave: str = ""


class Choice(NamedTuple):
    """A move, and where it is made."""

    situation: Situation
    move: str


class Line(NamedTuple):
    """A deal, and a choice by each player. Of its `cases`, the non-dealer has `won` so many."""

    cards: tuple[str, ...]
    first: Choice
    second: Choice
    cases: int
    won: int


Mix = dict[str, Fraction]
Strategy = dict[Situation, Mix]
"""The chance of each move in each situation, for both roles."""


class Payoffs(NamedTuple):
    """Every line of play, counted in equally likely cases of which there are `total`."""

    lines: tuple[Line, ...]
    total: int
    by_rank: bool

    def options(self) -> dict[Situation, list[str]]:
        """List the moves open in each situation."""
        found: dict[Situation, list[str]] = defaultdict(list)
        for where, move in dict.fromkeys(c for one in self.lines for c in (one.first, one.second)):
            found[where].append(move)
        return dict(found)

    def value(self, strategy: Strategy) -> Fraction:
        """Give the non-dealer's chance when both play so."""
        worths = self.worths(NON_DEALER, strategy)
        return _sum([strategy[s][move] * worths[s][move] for s in worths for move in worths[s]])

    def worths(self, role: str, strategy: Strategy) -> dict[Situation, Mix]:
        """Give the chance that a role meets each situation and wins, if it makes each move there.

        Only the other role's part of the strategy is read.
        """
        wins: dict[Situation, dict[str, Fraction | int]] = defaultdict(dict)
        for _, first, second, cases, won in self.lines:
            mine, theirs = (first, second) if role == NON_DEALER else (second, first)
            count = won if role == NON_DEALER else cases - won
            chance = strategy[theirs.situation][theirs.move]
            # Nearly every chance is 0 or 1, and whole numbers are many times quicker.
            share = count * (chance.numerator if chance.denominator == 1 else chance)
            moves = wins[mine.situation]
            moves[mine.move] = moves.get(mine.move, 0) + share
        return {
            where: {move: Fraction(count, self.total) for move, count in moves.items()}
            for where, moves in wins.items()
        }

    def gain(self, role: str, strategy: Strategy) -> Fraction:
        """Give what a role would add to its chance by its best reply.

        A player chooses once, so the best move in each situation beats every other way to play.
        """
        return _sum(
            [
                chance * (max(worth.values()) - worth[move])
                for where, worth in self.worths(role, strategy).items()
                for move, chance in strategy[where].items()
                if chance
            ]
        )


def _sum(terms: list[Fraction]) -> Fraction:
    return sum(terms, Fraction(0))
