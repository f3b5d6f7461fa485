"""What the studies count beyond a comparison's usual figures, from the referee's log."""

from collections.abc import Callable, Iterator
from functools import partial

from stecq.analysis.comparison.estimates import Count
from stecq.analysis.comparison.measures import Measure, Played
from stecq.engine.events import Event


def _events(game: Played, *names: str) -> Iterator[Event]:
    return (event for event in game.events if event.name in names)


def _among(name: str, other: str, seat: int, game: Played) -> Count:
    events = [e for e in _events(game, name, other) if e.seat == seat]
    return sum(event.name == name for event in events), len(events)


def _ever(name: str, game: Played) -> Count:
    return int(any(_events(game, name))), 1


def _dealers_points(game: Played) -> Count:
    dealer, theirs, total = 0, 0, 0
    side_of = {seat: side for side in game.end.sides for seat in side}
    for event in _events(game, "deal-passed", "scored", "beaten", "stecq"):
        if event.name == "deal-passed":
            dealer = event.seat or 0
        else:
            total += event.facts[0]
            theirs += event.facts[0] * (event.seat in side_of[dealer])
    return theirs, total


def _ningres_beaten(game: Played) -> Count:
    ends = [e for e in _events(game, "scored", "beaten") if e.passage == "romestecq.double-ningre"]
    return sum(event.name == "beaten" for event in ends), len(ends)


def _won_by(entering: str, winning: str, game: Played) -> Count:
    """Count the contests won by whoever was the last to do the `entering`."""
    seat, won, contests = None, 0, 0
    for event in _events(game, entering, winning):
        if event.name == entering:
            seat = event.seat
        else:
            won, contests = won + (event.seat == seat), contests + 1
    return won, contests


def _widows_bought(game: Played) -> Count:
    return sum(event.seat == 0 for event in _events(game, "sold")), game.deals


def _won_by_a_sale(game: Played) -> Count:
    return int(any(event.name == "sold" for event in game.end.news)), 1


def _share(key: str, label: str, count: Callable[[Played], Count]) -> tuple[str, Measure]:
    return key, Measure(key, "question", label, count)


QUESTIONS = dict(
    [
        _share("dealers-points", "Points that go to the deal’s dealer", _dealers_points),
        _share("ningres-beaten", "Double-ningres that are beaten", _ningres_beaten),
        _share("virlicque", "Games ended by a virlicque", partial(_ever, "won-by-virlicque")),
        _share(
            "taker-wins",
            "First re-contests won by the taker of the widow",
            partial(_won_by, "took-widow", "won-recontest"),
        ),
        _share(
            "third-wins",
            "Second re-contests won by the third player",
            partial(_won_by, "called-second", "won-second"),
        ),
        _share("bought", "Widows that the first dealer buys by bidding", _widows_bought),
        _share("won-by-sale", "Games won by accepting a bid", _won_by_a_sale),
        _share(
            "calls",
            "Chances to call a re-contest that the first dealer takes",
            partial(_among, "called", "passed", 0),
        ),
    ]
)
