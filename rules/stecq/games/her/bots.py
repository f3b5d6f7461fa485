"""The computer's play in Her."""

from collections.abc import Sequence
from random import Random

from stecq.engine.protocol import View

from . import rules
from .flow import DRAW, KEEP, SWAP, Her, Sight

MIDDLE = 7


def rules_of_thumb(game: Her) -> tuple[str, ...]:
    """State what `simple` does."""
    return (
        "Change a seven or less, and keep anything higher.",
        "As dealer after a swap, draw only when the card received would lose.",
    )


def simple(game: Her, sight: Sight, moves: Sequence[str], rng: Random) -> str:
    """Follow the rules of thumb."""
    if sight.dealing and sight.opponent:
        winner = rules.winner(sight.opponent[0], sight.hand[0], game.readings["ties"])
        return KEEP if winner == "dealer" else DRAW
    change = DRAW if sight.dealing else SWAP
    return change if rules.strength(sight.hand[0]) <= MIDDLE else KEEP


def strong(game: Her, view: View, rng: Random) -> str:
    """Play the exact solution of the rules in force."""
    from stecq.analysis.solver import (
        solved,  # The simple player, in every example, does without it.
    )

    return solved(game).play(view, rng)
