"""What the page and Python hold after long play and many changes of page."""

import json
from collections import Counter
from itertools import cycle, islice, pairwise

from tests.benchmark.games import first_choice, link
from tests.benchmark.results import Figure, size
from tests.benchmark.workbench import in_worker, visit

import stecq

TABLE = "play/romestecq/"
TOUR = ("entries/her/", "play/auction/", "entries/romestecq/", "lab/her/", TABLE)
TURN_PAGE = """async (path) => {
    const left = document.querySelector("main");
    const link = Object.assign(document.createElement("a"), { href: `/${path}` });
    left.append(link);
    link.click();
    while (left.isConnected) await probe.painted();
    await probe.allReady();
}"""
SETTLED = 1.02


def measure(bench):
    moves, pages = bench.sample((1000, 50), quick=(40, 5))
    opening = link(first_choice(stecq.load("romestecq", 4).start()))
    with bench.browser(bench.host) as browser:
        page = visit(browser.new_page(), opening)
        devtools, since = browser.new_cdp_session(page), page.evaluate("performance.timeOrigin")
        play(page, 1)
        first_move = held(page, devtools)
        laps = []
        for lap_moves, lap_pages in ((0, len(TOUR)), (moves, pages), (moves, pages)):
            play(page, lap_moves)
            for address in islice(cycle(TOUR), lap_pages):
                page.evaluate(TURN_PAGE, address)
            reopen(page, opening)
            play(page, 1)
            laps.append(held(page, devtools))
        assert page.evaluate("performance.timeOrigin") == since, "The page was loaded afresh."
    whens = (f"after {moves:,} moves and {pages} pages", "after as many again")
    for name, shown in (("JavaScript data", size), ("DOM nodes", count), ("Python objects", count)):
        amounts = [lap[name] for lap in laps]
        yield growth(f"{name} once each page is loaded", amounts[0], first_move[name], shown)
        for when, (before, now) in zip(whens, pairwise(amounts), strict=True):
            verdict = f"within {SETTLED - 1:.0%}", now <= SETTLED * before
            yield growth(f"{name} {when}", now, before, shown, *verdict)
    code = "Code compiled by the browser"
    yield growth(f"{code}, at the end", laps[-1][code], first_move[code], size)


def growth(name, now, before, shown, *verdict):
    return Figure(name, f"{shown(now)} ({now / before - 1:+.1%})", shown(before), *verdict)


def count(number):
    return f"{number:,}"


def play(page, moves):
    made = page.evaluate(f"probe.play(document.querySelector('stecq-table'), {moves})")
    assert len(made) == moves, f"The game stuck after {len(made)} moves."


def reopen(page, address):
    """Come back to the same position, so that the record is no longer than it was."""
    page.evaluate(f"location.hash = {json.dumps(address.partition('#')[2])}")
    page.wait_for_function("!location.hash && !document.querySelector('[data-busy]')")


def held(page, devtools):
    page.wait_for_timeout(1000)  # For the cards to come to rest.
    objects = in_worker(page, "count_objects()")
    for _ in range(3):  # Freeing a script's objects frees nodes, and the other way about.
        devtools.send("HeapProfiler.collectGarbage")
    heap = bytes_by_kind(devtools)
    return {
        "JavaScript data": heap.total() - heap["code"] - heap["native"],
        "Code compiled by the browser": heap["code"],
        "DOM nodes": devtools.send("Memory.getDOMCounters")["nodes"],
        "Python objects": objects,
    }


def bytes_by_kind(devtools):
    """From a snapshot of the page's heap. The kind `native` is the browser's own, outside it."""
    chunks, kinds = [], Counter()

    def keep(event):
        chunks.append(event["chunk"])

    devtools.on("HeapProfiler.addHeapSnapshotChunk", keep)
    devtools.send("HeapProfiler.takeHeapSnapshot")
    devtools.remove_listener("HeapProfiler.addHeapSnapshotChunk", keep)
    heap = json.loads("".join(chunks))
    meta = heap["snapshot"]["meta"]
    fields = meta["node_fields"]
    types, sizes = (heap["nodes"][fields.index(f) :: len(fields)] for f in ("type", "self_size"))
    for kind, held_bytes in zip(types, sizes, strict=True):
        kinds[meta["node_types"][fields.index("type")][kind]] += held_bytes
    return kinds
