"""From a click to the frame that shows the redrawn table, with Python running."""

from statistics import median, quantiles

from tests.benchmark.games import first_choice, link, title
from tests.benchmark.results import Figure, milliseconds
from tests.benchmark.workbench import visit

import stecq
from stecq.analysis import simulation
from stecq.engine import catalogue
from stecq.engine.protocol import SHUFFLE

AIM_MS = 50
ENTRIES = ("her", "romestecq", "auction")


def measure(bench):
    clicks = bench.sample(100, quick=20)
    with bench.browser(bench.host) as browser:
        page = browser.new_page()
        for entry in bench.sample(ENTRIES, quick=ENTRIES[1:2]):
            examples = visit(page, f"entries/{entry}/").locator("stecq-example").all()
            most = -(-clicks // len(examples))
            times = [time for example in examples for time in play(example, most, again=False)]
            yield figure(f"Examples of /entries/{entry}/", times)
        for listing in bench.sample(catalogue.listings(), quick=catalogue.listings()[:1]):
            game = listing.load()
            table = visit(page, link(first_choice(game.start()))).locator("stecq-table")
            yield figure(title(game), play(table, clicks))
        state, times = last_deal_of_a_long_match(), []
        while len(times) < clicks:
            table = visit(page, link(state)).locator("stecq-table")
            times += play(table, clicks - len(times), again=False)
        yield figure(f"{title(state.game)}, after {len(state.history):,} moves", times)


def play(table, most, *, again=True):
    return table.evaluate("(table, [most, again]) => probe.play(table, most, again)", [most, again])


def last_deal_of_a_long_match():
    game = stecq.load("romestecq", 6)
    matches = (simulation.play(game, ["random"] * 6, seed).line() for seed in range(100))
    line = max(map(list, matches), key=len)
    return first_choice([state for state in line if state.move == SHUFFLE][-1])


def figure(name, times):
    slow = quantiles(times, n=20, method="inclusive")[-1]
    shown = f"{milliseconds(slow)} (median {median(times):.0f}, {len(times)} clicks)"
    return Figure(name, shown, aim=milliseconds(AIM_MS), met=slow <= AIM_MS)
