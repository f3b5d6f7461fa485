"""`stecq.search` and `stecq.unseen`, for games written for release 0.1.0 without the kit."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from random import Random
from typing import Any, TypeVar

from stecq.analysis.bots import choose
from stecq.engine.cards import Card
from stecq.engine.errors import SetupError
from stecq.engine.game import AnyState, Game
from stecq.engine.protocol import BETWEEN_DEALS, CHANCE, Position, View
from stecq.kit import unseen

P = TypeVar("P", bound=Position)


def play_out(game: Game[P, Any], position: P, rng: Random) -> P:
    """Play to the end of the deal, each seat by the rules of thumb and from its own sight."""
    simple = game.part("bots").simple
    while (turn := position.turn) is not None and position.phase != BETWEEN_DEALS:
        moves = game.legal(position)
        if len(moves) == 1:
            move = moves[0]
        elif turn == CHANCE:
            move = rng.choice(moves)
        else:
            move = simple(game, game.sight(position, turn), moves, rng)
        position = game.step(position, move)[0]
    return position


def best_move(
    game: Game[P, Any],
    view: View,
    rng: Random,
    *,
    moves: Sequence[str],
    deals: int,
    worth: Callable[[P, Random], float],
    trust: float = 0.0,
    doubt: float = 0.0,
) -> str:
    """Try each move in so many imagined deals, and choose the one whose result is `worth` most.

    The moves meet the same deals and the same luck, so that fewer deals tell them apart. A tie
    goes to the earlier move. The effort is a count, so a seed always gives the same answer.
    With `trust` above 0, a deal counts for that much less for each move by another seat that the
    rules of thumb would not have made in it: this is how the search reads the others' play.
    Another move must beat the first by `doubt` a deal, so that noise alone does not displace it.
    """
    totals = dict.fromkeys(moves, 0.0)
    for _ in range(deals if len(totals) > 1 else 0):
        state = game.sample(view, rng)
        weight = (1 - trust) ** _surprises(state, view["seat"], rng) if trust else 1.0
        luck = rng.getrandbits(32)
        totals[moves[0]] += weight * doubt
        for move in totals:
            totals[move] += weight * worth(game.step(state.position, move)[0], Random(luck))
    return max(totals, key=totals.__getitem__)


def _surprises(state: AnyState, seat: int, rng: Random) -> int:
    return sum(
        choose("simple", before, rng) != after.move
        for before, after in pairwise(state.deal_line())
        if before.turn not in (CHANCE, seat)
    )


def share_out(
    cards: Sequence[Card], sizes: Sequence[int], may_hold: Callable[[int, Card], bool], rng: Random
) -> list[list[Card]]:
    """Fill hand `n` with `sizes[n]` cards that it `may_hold`. Cards left over go nowhere."""
    barred = [{card for card in cards if not may_hold(hand, card)} for hand in range(len(sizes))]
    places = [barred[hand] for hand, size in enumerate(sizes) for _ in range(size)]
    if (shared := unseen.share_out(cards, places, rng)) is None:
        raise SetupError(unseen.NO_DEAL)
    return [[shared.pop(0) for _ in range(size)] for size in sizes]
