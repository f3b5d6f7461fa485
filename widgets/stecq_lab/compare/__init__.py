"""“Compare two readings”: what the page calls. The page holds the choice and the totals."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from time import monotonic
from typing import Any

from stecq.analysis.comparison import Comparison
from stecq.analysis.comparison.plan import FEWEST_GAMES, Plan, Totals
from stecq.engine.game import AnyState
from stecq_lab.compare import choice, form, results

SLICE_SECONDS = 0.2


def choose(address: Mapping[str, str]) -> dict[str, Any]:
    """Draw the form for the choice that an address holds."""
    return _drawn(choice.from_address(address))


def change(fields: Mapping[str, str], changed: str) -> dict[str, Any]:
    """Draw the form again after the reader has changed one of its fields."""
    return _drawn(choice.from_form(fields, changed))


def advance(
    address: Mapping[str, str], played: int, totals: Totals, labels: Mapping[str, str], root: str
) -> dict[str, Any]:
    """Play on for a moment, and draw the figures so far.

    The clock decides only where to pause, even within a game, and never what is played.
    """
    plan = _plan(tuple(address.items()))
    pause = monotonic() + SLICE_SECONDS
    while played < plan.games:
        course, ends = _in_play(plan, played)
        for state in course:
            if state.turn is None:
                ends.append(state)
            if len(ends) == 2 or monotonic() > pause:
                break
        if len(ends) < 2:
            break
        plan.add(totals, plan.counted(ends))
        played += 1
    answer = {"played": played, "games": plan.games, "totals": totals}
    if played < FEWEST_GAMES:
        return answer
    return answer | {"figures": results.draw(Comparison.of(plan, totals, played), labels, root)}


def _drawn(chosen: choice.Choice) -> dict[str, Any]:
    return {"html": form.fields(chosen), "address": chosen.address()}


@lru_cache(maxsize=1)
def _plan(address: tuple[tuple[str, str], ...]) -> Plan:
    return choice.from_address(dict(address)).plan()


@lru_cache(maxsize=1)
def _in_play(plan: Plan, number: int) -> tuple[Iterator[AnyState], list[AnyState]]:
    """Keep the pair of games in hand between calls. If it is lost, it is only played again."""
    return plan.course(number), []
