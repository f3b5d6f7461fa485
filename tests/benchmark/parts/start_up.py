"""From navigation to Python's first answer, and what is fetched and what moves on the way."""

from statistics import median
from typing import NamedTuple

from tests.benchmark.network import Connection
from tests.benchmark.results import Figure, seconds, size
from tests.benchmark.workbench import DESK, PHONE, visit
from tests.support.pages import without_python

TIMED_PAGE = "entries/her/"
PAGES = ("", "entries/her/", "entries/romestecq/", "entries/auction/", "play/romestecq/")
LOCAL = Connection()
BROADBAND = Connection(latency=0.04, bytes_a_second=10e6 / 8)
DISTANT = Connection(latency=0.1)  # Fonts and cards come after the text, and may move it.
READABLE_BYTES = 300_000
NO_SHIFT = 0.0005


class Start(NamedTuple):
    seconds: float
    bytes: int


def measure(bench):
    yield from first_answer(bench)
    yield from readable(bench)
    yield from layout_shift(bench)


def first_answer(bench):
    hosts = (bench.host, bench.stock_host, bench.release_host)
    rounds = [[two_visits(bench, host) for host in hosts] for _ in range(bench.sample(9, quick=1))]
    for number, (name, aim) in enumerate((("cold", 0.4), ("warm", 0.5))):
        times = ([each[side][number].seconds for each in rounds] for side in range(len(hosts)))
        ours, stock, released = map(median, times)
        yield Figure(
            f"First answer, {name}",
            f"{seconds(ours)} (×{ours / stock:.2f})",
            seconds(stock),
            f"×{aim} or less",
            ours <= aim * stock,
        )
        beside = f"First answer, {name}, beside 0.1.0"
        yield Figure(beside, seconds(ours), seconds(released), "no slower", ours <= released)
    if not bench.quick:
        ours, stock = (over_broadband(bench, host).seconds for host in hosts[:2])
        figure = f"{seconds(ours)} (×{ours / stock:.2f})"
        yield Figure("First answer, cold, at 10 Mbit/s", figure, seconds(stock))
    ours, stock = (median(pair[side][0].bytes for pair in rounds) for side in (0, 1))
    yield Figure("Bytes before it", size(ours), size(stock), "fewer", ours < stock)


def two_visits(bench, host):
    """A first visit, and a second in a new tab once the site has saved itself for offline use."""
    with bench.browser(host, service_workers="allow") as browser:
        page = browser.new_page()
        cold = start(page, host)
        page.wait_for_function("navigator.serviceWorker.controller")
        page.close()
        return cold, start(browser.new_page(), host)


def over_broadband(bench, host):
    with bench.browser(host, service_workers="allow") as browser:
        return start(browser.new_page(), host, BROADBAND)


def start(page, host, connection=LOCAL):
    page.wait_for_timeout(2000)  # For the browser's own start, or the last tab's end, to be over.
    with host.over(connection) as sent:
        page.goto(TIMED_PAGE, wait_until="commit")
        origin, took = page.evaluate(
            "async () => [performance.timeOrigin, await probe.firstAnswer]"
        )
    answered_at = (origin + took) / 1000
    return Start(took / 1000, sum(each.bytes for each in sent if each.asked_at <= answered_at))


def readable(bench):
    """All but Python that a first visit fetches, by the time that its first table is in view."""
    for address in bench.sample(PAGES, quick=PAGES[1:2]):
        with bench.browser(bench.host) as browser, bench.host.over(LOCAL) as sent:
            page = without_python(browser)
            page.goto(address)
            page.keyboard.press("Shift")  # Or the far passages' heights are guesses.
            page.locator(".table-top").first.evaluate(
                "(it) => it.scrollIntoView({ block: 'center' })"
            )
            page.evaluate("probe.painted()")
            page.wait_for_load_state("networkidle")
            shown = page.evaluate("probe.cardsInView()")
        ahead = [each for each in sent if "/cards/" in each.path and each.path not in shown]
        total = sum(each.bytes for each in sent)
        count = total - sum(each.bytes for each in ahead)
        name = f"Bytes of text and opening positions, /{address}"
        figure = f"{size(count)} ({size(total)} with cards fetched ahead)"
        yield Figure(name, figure, aim=size(READABLE_BYTES), met=count <= READABLE_BYTES)


def layout_shift(bench):
    for viewport in (DESK, PHONE):
        shifts = {}
        with bench.browser(bench.host, viewport=viewport) as browser, bench.host.over(DISTANT):
            page = browser.new_page()
            devtools = browser.new_cdp_session(page)
            for address in bench.sample(PAGES, quick=PAGES[1:2]):
                devtools.send("Network.clearBrowserCache")
                shifts[address] = visit(page, address).evaluate("probe.layoutShift()")
        worst = max(shifts, key=shifts.get)
        still = shifts[worst] < NO_SHIFT
        figure = f"{shifts[worst]:.3f}" + ("" if still else f" (/{worst})")
        name = f"Layout shift at {viewport['width']} px, worst page"
        yield Figure(name, figure, aim="0.000", met=still)
