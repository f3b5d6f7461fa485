"""The computer's play in Her. For two, `strong` plays the exact solution instead of searching."""

from collections.abc import Sequence
from random import Random

from stecq.kit import KEEP, Bots, Sight

from . import rules
from .flow import Her, HerPosition

MIDDLE, SAFE = 7, 9


class HerBots(Bots[Her]):
    rules = rules
    DEALS, EFFORT, TRUST = 300, 3_000, 0.8

    def rules_of_thumb(self) -> Sequence[str]:
        if self.game.players == 2:
            return (
                "Change a seven or less, and keep anything higher.",
                "As dealer after a swap, draw only when the card received would lose.",
            )
        return (
            "If a neighbour has taken your card, keep the new one only when it is the higher.",
            "Otherwise change a seven or less, and keep anything higher.",
        )

    def swap(self, sight: Sight, moves: Sequence[str], rng: Random) -> str:
        return moves[0] if self.is_safe(sight, above=MIDDLE) else moves[-1]

    def is_safe(self, sight: Sight, above: int) -> bool:
        """Judge a card against the one that was given for it, or else by its strength alone."""
        [mine] = sight.hand
        if self.game.players == 2 and sight.dealing and sight.opponent:
            return self.rules.winner(sight.opponent[0], mine) == "dealer"
        if self.game.players > 2 and sight.taken:
            return self.rules.is_higher(mine, sight.taken[0])
        return self.strength(mine) > above

    def candidates(self, sight: Sight, moves: Sequence[str], thumb: str) -> Sequence[str]:
        needs_no_search = KEEP in moves and self.is_safe(sight, above=SAFE)
        return [KEEP] if needs_no_search else [thumb, *moves]

    def worth(self, end: HerPosition, seat: int) -> float:
        return end.lives[seat] / sum(end.lives)
