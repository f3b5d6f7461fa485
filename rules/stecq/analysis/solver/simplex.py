"""The simplex method in fractions, which the standard library lacks."""

from collections.abc import Sequence
from fractions import Fraction


def maximise(
    objective: Sequence[int], rows: Sequence[Sequence[int]], limits: Sequence[int]
) -> tuple[list[Fraction], list[Fraction]]:
    """Make the most of a bounded objective, with each row within its limit and nothing negative.

    No limit may be negative. Gives the amount of each variable, and the price of each row.

    >>> amounts, prices = maximise([3, 2], rows=[[2, 1], [1, 3]], limits=[4, 6])
    >>> print(*amounts, "and", *prices)
    6/5 8/5 and 7/5 1/5
    """
    width, height = len(objective), len(rows)
    table = [
        [Fraction(n) for n in (*row, *(slack == index for slack in range(height)), limit)]
        for index, (row, limit) in enumerate(zip(rows, limits, strict=True))
    ]
    costs = [Fraction(-n) for n in (*objective, *[0] * (height + 1))]
    basis = list(range(width, width + height))
    # Bland's rule, the lowest index first, cannot cycle.
    while (entering := next((n for n, cost in enumerate(costs) if cost < 0), None)) is not None:
        *_, leaving = min(
            (row[-1] / row[entering], basis[index], index)
            for index, row in enumerate(table)
            if row[entering] > 0
        )
        _pivot([*table, costs], table[leaving], entering)
        basis[leaving] = entering
    amounts = {variable: row[-1] for variable, row in zip(basis, table, strict=True)}
    return [amounts.get(n, Fraction(0)) for n in range(width)], costs[width:-1]


def _pivot(rows: list[list[Fraction]], pivot: list[Fraction], column: int) -> None:
    pivot[:] = [entry / pivot[column] for entry in pivot]
    filled = [(place, entry) for place, entry in enumerate(pivot) if entry]
    for row in rows:
        if row is not pivot and (factor := row[column]):
            for place, entry in filled:
                row[place] -= factor * entry
