"""What is counted in each game."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from stecq.analysis.comparison.estimates import Count
from stecq.analysis.simulation import first_sides
from stecq.engine.errors import listed
from stecq.engine.events import Event, Seats
from stecq.engine.game import AnyGame, AnyState
from stecq.engine.protocol import CHANCE, SHUFFLE

GROUPS = {
    "wins": "Share of the games won",
    "deals": "Length in deals",
    "moves": "Length in moves",
    "money": "Money won or lost in a game",
    "passage": "Deals in which each paragraph comes into play",
    "decision": "Deals in which each of this edition’s decisions comes into play",
    "question": "Other figures",
}


class Played:
    """A finished game. `cited` counts the deals in which a passage or a decision was cited."""

    def __init__(self, end: AnyState) -> None:
        self.end = end
        self.deals, self.moves = 1, 0
        self.cited: Counter[str] = Counter()
        self.events: list[Event] = []
        in_deal: set[str] = set()
        for state in end.line():
            self.events += state.news
            self.moves += state.turn not in (CHANCE, None)
            if state.move == SHUFFLE:  # Passing the deal is no part of either deal's play.
                self.cited.update(in_deal)
                self.deals, in_deal = self.deals + 1, set()
                continue
            for event in state.news:
                in_deal.add(event.passage)
                if event.decision:
                    in_deal.add(event.decision.id)
        self.cited.update(in_deal)


class Measure(NamedTuple):
    """One thing to count. It is a `share` if its part cannot exceed its whole."""

    key: str
    group: str
    label: str
    counter: Callable[[Played], Count]
    share: bool = True


def measures(a: AnyGame, b: AnyGame) -> Iterator[Measure]:
    """List what can be compared. Wins go by side, or by seat if A and B have different sides."""
    seats = [(seat,) for seat in range(a.players)]
    for side in sides(a) if sides(a) == sides(b) else seats:
        yield Measure(f"wins.{side[0]}", "wins", _named(a, side), partial(_wins, side[0]))
    yield Measure("draws", "wins", "Drawn", _draws)
    if not a.one_deal:
        yield Measure("deals", "deals", "Deals in a game", _deals, share=False)
    yield Measure("moves", "moves", "Players’ moves in a game", _moves, share=False)
    if a.profits(a.start().position) is not None:
        for seat in range(a.players):
            count = partial(_money, seat)
            yield Measure(f"money.{seat}", "money", _named(a, (seat,)), count, share=False)
    decisions = a.listing.all_decisions
    passages = [rule.passage for rule in a.listing.rules] + [d.passage for d in decisions]
    for passage in dict.fromkeys(passages):
        yield Measure(f"passage.{passage}", "passage", passage, partial(_cited, passage))
    for id_, title in {decision.id: decision.title for decision in decisions}.items():
        yield Measure(f"decision.{id_}", "decision", title, partial(_cited, id_))


def sides(game: AnyGame) -> list[Seats]:
    """List the sides, the first dealer's first."""
    return [tuple(sorted(side)) for side in first_sides(game)]


def _named(game: AnyGame, side: Seats) -> str:
    if game.one_deal and game.players == 2:
        return "Non-dealer" if side[0] else "Dealer"
    if 0 in side:
        return f"First dealer’s side, seats {listed(side)}" if side[1:] else "First dealer"
    return f"Seat{'s' if side[1:] else ''} {listed(side)}"


def _wins(seat: int, game: Played) -> Count:
    return int(seat in game.end.winners), 1


def _draws(game: Played) -> Count:
    return int(not game.end.winners), 1


def _deals(game: Played) -> Count:
    return game.deals, 1


def _moves(game: Played) -> Count:
    return game.moves, 1


def _money(seat: int, game: Played) -> Count:
    profits = game.end.game.profits(game.end.position)
    return profits[seat] if profits else 0, 1


def _cited(id_: str, game: Played) -> Count:
    return game.cited[id_], game.deals
