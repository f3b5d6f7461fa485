"""What the solver must be told about Her for two."""

from itertools import permutations

from stecq.analysis.solver.payoffs import DEALER, NON_DEALER, Situation
from stecq.engine.protocol import View

from . import rules, rulings
from .flow import KEEP, SWAP, Her

BLOCKED = rulings.BLOCKED.name


def situation(view: View) -> Situation:
    """Name what a seat knows at its turn."""
    sight, last = view["sight"], view["events"][-1]["name"]
    [holds] = sight["hand"]
    if not sight["dealing"]:
        return Situation(NON_DEALER, holds)
    if last == rulings.SWAPPED.name:
        return Situation(DEALER, holds, SWAP, gave=sight["opponent"][0])
    return Situation(DEALER, holds, BLOCKED if last == BLOCKED else KEEP)


def suits_matter(game: Her) -> bool:
    """Tell whether the rules treat any two pairs of the same ranks differently, as an edit may."""
    ties = game.readings["ties"]
    verdicts: dict[tuple[str, str], object] = {}
    for one, other in permutations(game.pack.cards, 2):
        got = rules.exchange(one, other)
        verdict = rules.winner(one, other, ties), got == one
        if (
            got not in (one, other)
            or verdicts.setdefault((one.rank, other.rank), verdict) != verdict
        ):
            return True
    return False
