"""Every game's readings and rulesets, spelt as the command line takes them."""

from stecq.engine.errors import listed
from stecq_site.apparatus import fill
from stecq_site.apparatus.decisions import games_and_points
from stecq_site.blocks import PageContext


def render(page: PageContext) -> str:
    games = [
        (game, [point for point in points if point.reading])
        for game, points in games_and_points(page.edition)
    ]
    return fill("readings", page, games=games, players=span_of_players)


def span_of_players(counts: tuple[int, ...]) -> str:
    if len(counts) > 2 and counts == tuple(range(counts[0], counts[-1] + 1)):
        return f"{counts[0]} to {counts[-1]}"
    return listed(counts, "or")
