"""Play the same deals under two readings, and measure what changes: `stecq.compare`."""

from collections.abc import Callable, Iterable, Sequence

from stecq.analysis.comparison.estimates import Estimate
from stecq.analysis.comparison.plan import Pair, Plan, Totals
from stecq.analysis.comparison.report import Comparison, Row

__all__ = ["Comparison", "Estimate", "Mapper", "Plan", "Row", "carry_out"]

Mapper = Callable[[Callable[[int], Pair], Sequence[int]], Iterable[Pair]]


def carry_out(plan: Plan, mapper: Mapper = map) -> Comparison:
    """Play all the games of a plan."""
    totals: Totals = {}
    for pair in mapper(plan.play, range(plan.games)):
        plan.add(totals, pair)
    return Comparison.of(plan, totals, plan.games)
