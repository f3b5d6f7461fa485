"""Moves a second in random play, beside the last release and OpenSpiel's python_kuhn_poker."""

from statistics import median

from tests.benchmark import release
from tests.benchmark.games import every_table, title
from tests.benchmark.results import Figure

from stecq_edition.project import ROOT


def measure(bench):
    moves, rounds = bench.sample((8000, 15), quick=(2000, 2))
    rates = {game: [] for game in every_table()}
    with release.random_player(ROOT) as now, release.random_player(bench.release) as released:
        for _ in range(rounds):
            for game, found in rates.items():  # Each has its baselines beside it, under one load.
                table = game.name, game.players, moves
                found.append((now("python_kuhn_poker", 2, moves), now(*table), released(*table)))
    twice = 0
    for game, found in rates.items():
        kuhn, ours, before = map(median, zip(*found, strict=True))
        twice += ours >= 2 * kuhn
        figures = (f"{round(rate, -3):,.0f} (×{rate / kuhn:.2f})" for rate in (ours, before))
        yield Figure(title(game), *figures, "no slower", ours >= before)
    yield Figure("Rows at ×2 or more", str(twice), aim=str(len(rates)), met=twice == len(rates))
