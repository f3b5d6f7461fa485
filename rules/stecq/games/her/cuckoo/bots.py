"""The computer's play in Her for three or more."""

from collections.abc import Sequence
from random import Random

from stecq.engine.protocol import View
from stecq.engine.views import revived
from stecq.kit.search import best_move, play_out

from .. import rules as two_handed
from ..flow import KEEP
from .flow import Cuckoo, Position, Sight

MIDDLE = 7
SAFE = 10
CARDS_IMAGINED = 900


def rules_of_thumb(game: Cuckoo) -> tuple[str, ...]:
    """State what `simple` does."""
    return (
        "If a neighbour has taken your card, keep the new one only when it is the higher.",
        "Otherwise change a seven or less, and keep anything higher.",
    )


def simple(game: Cuckoo, sight: Sight, moves: Sequence[str], rng: Random) -> str:
    """Follow the rules of thumb."""
    return KEEP if _is_safe(sight, above=MIDDLE) else moves[-1]


def _is_safe(sight: Sight, above: int) -> bool:
    """Judge a card against the one that was taken for it, or else by its strength alone."""
    mine = sight.hand[0]
    if sight.taken:
        return two_handed.is_higher(mine, sight.taken[0])
    return two_handed.strength(mine) > above


def strong(game: Cuckoo, view: View, rng: Random) -> str:
    """Choose the move that leaves this seat the largest share of the lives in imagined deals."""
    sight = Sight(**revived(view["sight"]))
    # No search is needed with a card that is known not to be the lowest, or is as good as safe.
    if _is_safe(sight, above=SAFE - 1):
        return KEEP

    def worth(position: Position, luck: Random) -> float:
        lives = play_out(game, position, luck).standing.lives
        return lives[view["seat"]] / sum(lives)

    deals = CARDS_IMAGINED // sum(map(bool, view["standing"]["lives"]))
    moves = (simple(game, sight, view["moves"], rng), *view["moves"])
    return best_move(game, view, rng, moves=moves, deals=deals, worth=worth, trust=0.8)
