"""What lies on the table, in terms that a page can draw without knowing the game."""

from typing import Literal, NamedTuple

from stecq.engine.cards import Cards
from stecq.engine.events import Seats

EVERYONE = None
NOBODY: Seats = ()


class Zone(NamedTuple):
    """A place where cards lie. Every card of the pack lies in exactly one zone.

    A seat's own cards are the zone named `hand`; chance draws from `stock`. `seat` is whose
    place the zone is at, or None for the middle. Only the seats in `seen_by` see its cards and
    its `caption`; the others see how many there are. In a trick, `played_by` says whose each
    card is. `marked` cards stand out: a combination, or the card that takes the trick.
    """

    name: str
    label: str
    cards: Cards
    seat: int | None = None
    seen_by: Seats | None = NOBODY
    layout: Literal["fan", "pile", "trick"] = "fan"
    caption: str = ""
    played_by: Seats = ()
    marked: Cards = ()

    def shows(self, seat: int | None) -> bool:
        """Tell whether a seat (None is an onlooker) sees the faces."""
        return self.seen_by is None or seat in self.seen_by


class Fact(NamedTuple):
    """Something that everyone knows: the trump, the bank, a seat's score, or a role (no value)."""

    label: str
    value: int | str | None = None
    seat: int | None = None
