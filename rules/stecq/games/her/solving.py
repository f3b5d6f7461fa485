"""What the solver must be told about Her for two."""

from itertools import permutations

from stecq.engine.protocol import View
from stecq.kit import DRAW, KEEP, SWAP, SetupError

from .flow import Her


def situation(view: View) -> tuple[str, ...]:
    """Name what a seat knows at its turn: its role, its card, what came before, what it gave."""
    sight, last = view["sight"], view["events"][-1]["name"]
    if not sight["dealing"]:
        return "non-dealer", *sight["hand"]
    if last == "swapped":
        return "dealer", *sight["hand"], SWAP, *sight["opponent"]
    return "dealer", *sight["hand"], "blocked" if last == "blocked" else KEEP


def suits_matter(game: Her) -> bool:
    """Tell whether the rules treat any two pairs of the same ranks differently, as an edit may."""
    if DRAW in game.rules.choices(dealing=False):
        raise SetupError("The solver cannot follow a game in which the non-dealer draws.")
    verdicts: dict[tuple[str, str], object] = {}
    for one, other in permutations(game.pack.cards, 2):
        verdict = game.rules.winner(one, other), game.rules.exchange(one, other) == one
        if verdicts.setdefault((one.rank, other.rank), verdict) != verdict:
            return True
    return False
