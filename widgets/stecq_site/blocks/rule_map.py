"""Each game's rule passages against the four grades, with a disc for every decision."""

from collections import Counter
from dataclasses import dataclass

from stecq.engine.game import Listing
from stecq.engine.readings import GRADES
from stecq_edition import Edition, Passage
from stecq_site.apparatus import fill
from stecq_site.apparatus.decisions import Point, games_and_points
from stecq_site.blocks import PageContext


@dataclass(frozen=True)
class Row:
    passage: Passage
    printed: bool
    """Whether a function referees the entry's own words here, with no decision behind it."""
    points: list[Point]


def render(page: PageContext) -> str:
    games = []
    for game, points in games_and_points(page.edition):
        rows = _rows(game, points, page.edition)
        totals = Counter(point.decision.grade for point in points)
        totals["stated"] += sum(row.printed for row in rows)
        games.append((game, rows, totals))
    return fill("rule_map", page, games=games, grades=GRADES)


def _rows(game: Listing, points: list[Point], edition: Edition) -> list[Row]:
    printed = {rule.passage for rule in game.rules if rule.decision is None}
    rows = (
        Row(
            passage,
            passage.id in printed,
            [point for point in points if point.decision.passage == passage.id],
        )
        for passage in edition.entries[game.entry].passages
    )
    return [row for row in rows if row.printed or row.points]
