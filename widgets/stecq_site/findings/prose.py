"""The figures in the page's prose, and what the prose claims of them.

A figure is written `<data value="STUDY ROW COLUMN CLAIM…">…</data>`, and `placed` fills it in:
leave it empty and run `stecq findings --place`. The column is `a`, `b` or `difference`. A claim is
`rises`, `falls`, `level`, `above:X`, `below:X` or `near:X`, as `Figure.bears_out` defines them.
"""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from stecq.analysis.comparison import Estimate, Row
from stecq.analysis.comparison.report import shown
from stecq_site.findings.store import FindingsError, Result

FIGURE = re.compile(r'<data\s+value="([^"]*)">([^<]*)</data>')
NUMBER = re.compile(r"-?\d+(\.\d+)?")
COLUMNS = ("a", "b", "difference")


class Figure(NamedTuple):
    """One figure of the prose, as its `value` names it."""

    study: str
    row: Row
    column: str
    claims: list[str]

    @property
    def estimate(self) -> Estimate:
        found: Estimate = getattr(self.row, self.column)
        return found

    @property
    def text(self) -> str:
        """The figure without its sign: the prose says “lost” or “fewer”, and claims `below:0`."""
        text = shown(abs(self.estimate.value), share=self.row.share)
        return text.removesuffix("%") if self.column == "difference" else text

    def bears_out(self, claim: str) -> bool:
        word, _, number = claim.partition(":")
        row, (value, low, high) = self.row, self.estimate
        match word, float(number) if NUMBER.fullmatch(number) else number or None:
            case "rises", None:
                return row.clear and row.difference.value > 0
            case "falls", None:
                return row.clear and row.difference.value < 0
            case "level", None:
                return not row.clear
            case "above", float(bound):
                return low > bound
            case "below", float(bound):
                return high < bound
            case "near", float(bound):
                return low <= bound <= high or abs(value - bound) <= abs(bound) / 10
        raise FindingsError(f"The findings make an unknown claim, {claim!r}.")


def figures(page: str, results: Mapping[str, Result]) -> list[Figure]:
    return [_figure(match[1], results) for match in FIGURE.finditer(page)]


def placed(page: str, results: Mapping[str, Result]) -> str:
    """Put the stored figures into the prose."""
    return FIGURE.sub(lambda m: f'<data value="{m[1]}">{_figure(m[1], results).text}</data>', page)


def false_claims(page: str, results: Mapping[str, Result]) -> Iterator[str]:
    """Name each claim of the prose that the figures do not bear out."""
    for figure in figures(page, results):
        for claim in figure.claims:
            if not figure.bears_out(claim):
                yield (
                    f"The prose claims “{claim}” of {figure.row.key} in {figure.study}, which the"
                    " figures do not bear out. Rewrite the sentence."
                )


def _figure(value: str, results: Mapping[str, Result]) -> Figure:
    match value.split():
        case [study, key, column, *claims] if (
            study in results and key in results[study].rows and column in COLUMNS
        ):
            return Figure(study, results[study].rows[key], column, claims)
    raise FindingsError(f"The findings quote {value!r}, which is not among the stored results.")
