"""The worker's memory of recent lines of play, so that a move never replays the game.

The page holds the moves and quotes a token. A worker that has restarted, or has forgotten the
token, says so and is sent the moves again.
"""

import os
from bisect import bisect_right
from itertools import count

from stecq.engine.game import AnyState
from stecq.engine.protocol import SHUFFLE

KEPT = 6


class Timeline(tuple[AnyState, ...]):
    """Every state of a game in order, with the places at which the cards were shuffled."""

    shuffles: tuple[int, ...]

    @classmethod
    def up_to(cls, state: AnyState) -> "Timeline":
        """Give the timeline that leads to a state."""
        timeline = cls(state.line())
        timeline.shuffles = tuple(
            place for place, each in enumerate(timeline) if each.move == SHUFFLE
        )
        return timeline

    def cut(self, place: int) -> "Timeline":
        """Give the timeline that ends at a place."""
        return Timeline.up_to(self[place])

    def branch(self, place: int, move: str) -> "Timeline":
        """Give the timeline with a move made at a place: this one, if it has that move there."""
        state = self[place].play(move)
        if place + 1 < len(self) and self[place + 1].move == state.move:
            return self
        timeline = Timeline((*self[: place + 1], state))
        kept = self.shuffles[: bisect_right(self.shuffles, place)]
        timeline.shuffles = (*kept, place + 1) if state.move == SHUFFLE else kept
        return timeline


_worker = os.urandom(8).hex()
_numbers = count()
_timelines: dict[str, Timeline] = {}


def recall(token: str | None) -> Timeline | None:
    """Give the timeline that a token stands for, if it is still known."""
    if token is None or token not in _timelines:
        return None
    timeline = _timelines[token] = _timelines.pop(token)
    return timeline


def remember(timeline: Timeline) -> str:
    """Give a timeline's token, and forget the timeline that has lain unused longest."""
    token = next((token for token, known in _timelines.items() if known is timeline), None)
    if token is None:
        token = f"{_worker}-{next(_numbers)}"
        _timelines[token] = timeline
        if len(_timelines) > KEPT:
            del _timelines[next(iter(_timelines))]
    return token


def difference(old: tuple[AnyState, ...], new: Timeline) -> tuple[int, list[str]]:
    """Say how many of the old timeline's moves the new one keeps, and which it adds."""
    shared = min(len(old), len(new))
    while shared and old[shared - 1] is not new[shared - 1]:
        shared -= 1
    return max(shared - 1, 0), [str(state.move) for state in new[max(shared, 1) :]]
