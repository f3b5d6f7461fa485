"""Count a deal of Auction Pitch, stopping as soon as somebody is out."""

from collections.abc import Sequence

from stecq.engine.cards import Cards
from stecq.engine.events import Event

from . import foster, rules, rulings
from .position import Contract, Trick


def taken_by_seat(tricks: Sequence[Trick], players: int) -> list[Cards]:
    """Gather the cards that each seat has won."""
    taken: list[Cards] = [()] * players
    for trick in tricks:
        taken[trick.winner] += trick.cards
    return taken


def count(
    scores: Sequence[int], contract: Contract, tricks: Sequence[Trick]
) -> tuple[tuple[int, ...], list[Event]]:
    """Give the new scores, and the events that tell how they came about."""
    players, pitcher = len(scores), contract.seat or 0
    dealt = [
        tuple([trick.cards[(seat - trick.leader) % players] for trick in tricks])
        for seat in range(players)
    ]
    won = foster.points(dealt, taken_by_seat(tricks, players), contract.trumps)
    events = [rulings.MADE(seat, point) for point, seat in won.items()]
    totals = list(scores)
    for seat, gain in foster.counting_out(list(won.values()), pitcher, contract.bid):
        totals[seat] += gain
        events.append(
            (rulings.SET_BACK if gain < 0 else rulings.SCORED)(seat, abs(gain), totals[seat])
        )
        if rules.is_out(totals[seat]):
            break
    return tuple(totals), events
