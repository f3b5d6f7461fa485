"""What the games' code decided, as the back matter lists it."""

from dataclasses import dataclass

from stecq.engine import catalogue
from stecq.engine.game import Listing
from stecq.engine.readings import Decision, Reading
from stecq_edition import Edition
from stecq_edition.model import decision_url


@dataclass(frozen=True)
class Point:
    """A decision, with its game and its switch, if it has one."""

    game: Listing
    decision: Decision
    reading: Reading | None

    @property
    def url(self) -> str:
        return decision_url(self.decision)

    @property
    def sources(self) -> set[str]:
        """The works cited for it, or for any of its rivals."""
        options = self.reading.options if self.reading else ()
        return {*self.decision.sources, *(work for option in options for work in option.sources)}


def games_and_points(edition: Edition) -> list[tuple[Listing, list[Point]]]:
    """Each game of the edition with its decisions, in the order of their passages."""
    order = {id_: place for place, id_ in enumerate(edition.passages)}
    games = (game for game in catalogue.listings() if game.entry in edition.entries)
    return [(game, _points(game, order)) for game in games]


def all_points(edition: Edition) -> list[Point]:
    return [point for _, points in games_and_points(edition) for point in points]


def _points(game: Listing, order: dict[str, int]) -> list[Point]:
    readings = {reading.decision.id: reading for reading in game.readings}
    # A decision on an unknown passage is for the edition's check to report.
    placed = {each.id: each for each in game.all_decisions if each.passage in order}
    return [
        Point(game, decision, readings.get(decision.id))
        for decision in sorted(placed.values(), key=lambda decision: order[decision.passage])
    ]
