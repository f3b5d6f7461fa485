"""Find best play: strike out the moves that never help, then mix the few that are left."""

from collections import Counter, defaultdict
from fractions import Fraction

from stecq.analysis.solver.payoffs import Choice, Mix, Payoffs, Situation, Strategy
from stecq.analysis.solver.simplex import maximise

Options = dict[Situation, list[str]]
Wins = dict[Situation, dict[Situation, dict[tuple[str, str], int]]]
"""The cases that a player wins, by his situation, the other's, and his move and the other's."""

_SETTLED = Choice(Situation("", ""), "")
"""Stands for all of a player's choices that are no longer in doubt."""


def equilibrium(payoffs: Payoffs) -> Strategy:
    """Give a strategy from which neither role gains by departing."""
    left = undominated(payoffs)
    weights = _weights(payoffs, left)
    return {
        where: _mix(moves, left[where], {move: weights[Choice(where, move)] for move in moves})
        for where, moves in payoffs.options().items()
    }


def undominated(payoffs: Payoffs) -> Options:
    """Strike out, round after round, each move that does no better than another against any play.

    Both players' moves go in the same round, so the dealer has a sound answer even to a swap that
    the non-dealer should never make. Of two equal moves the earlier stays.
    """
    wins: Wins = defaultdict(lambda: defaultdict(Counter))
    for _, (one, move), (other, reply), cases, won in payoffs.lines:
        wins[one][other][move, reply] += won
        wins[other][one][reply, move] += cases - won
    left = payoffs.options()
    while (fewer := {where: _worth_keeping(where, wins, left) for where in left}) != left:
        left = fewer
    return left


def _worth_keeping(where: Situation, wins: Wins, left: Options) -> list[str]:
    def least_lead(better: str, worse: str) -> int:
        return sum(
            min(won[better, reply] - won[worse, reply] for reply in left[other])
            for other, won in wins[where].items()
        )

    kept = list(left[where])
    for move in reversed(left[where]):
        if any(least_lead(rival, move) >= 0 for rival in kept if rival != move):
            kept.remove(move)
    return kept


def _weights(payoffs: Payoffs, left: Options) -> dict[Choice, Fraction]:
    """Weigh the doubtful moves by a linear programme, whose dual is the dealer's problem.

    The non-dealer shares out each of his situations among its moves, to make the most of what is
    left to him in each of the dealer's situations after the dealer's best move there.
    """

    def merged(choice: Choice) -> Choice:
        return choice if len(left[choice.situation]) > 1 else _SETTLED

    won: Counter[tuple[Choice, Choice]] = Counter()
    for line in payoffs.lines:
        if all(move in left[where] for where, move in (line.first, line.second)):
            won[merged(line.first), merged(line.second)] += line.won
    firsts, seconds = (list(dict.fromkeys(side)) for side in zip(*won, strict=True))
    his, dealers = (list(dict.fromkeys(c.situation for c in side)) for side in (firsts, seconds))
    after_each_reply = [
        [-won[first, second] for first in firsts] + [int(s == second.situation) for s in dealers]
        for second in seconds
    ]
    within_each_situation = [
        [int(first.situation == where) for first in firsts] + [0] * len(dealers) for where in his
    ]
    amounts, prices = maximise(
        objective=[0] * len(firsts) + [1] * len(dealers),
        rows=after_each_reply + within_each_situation,
        limits=[0] * len(seconds) + [1] * len(his),
    )
    weighed = [*zip(firsts, amounts, strict=False), *zip(seconds, prices, strict=False)]
    return defaultdict(Fraction, weighed)


def _mix(moves: list[str], left: list[str], weights: Mix) -> Mix:
    if total := sum(weights.values()):
        return {move: weights[move] / total for move in moves}
    return {move: Fraction(move == left[0]) for move in moves}
