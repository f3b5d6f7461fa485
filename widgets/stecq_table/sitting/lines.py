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


class Line(tuple[AnyState, ...]):
    """Every state of a game in order, with the places at which the cards were shuffled."""

    shuffles: tuple[int, ...]

    @classmethod
    def up_to(cls, state: AnyState) -> "Line":
        """Give the line that leads to a state."""
        line = cls(state.line())
        line.shuffles = tuple(place for place, each in enumerate(line) if each.move == SHUFFLE)
        return line

    def branch(self, place: int, move: str) -> "Line":
        """Give the line that leaves this one at a place, by a move."""
        state = self[place].play(move)
        line = Line((*self[: place + 1], state))
        kept = self.shuffles[: bisect_right(self.shuffles, place)]
        line.shuffles = (*kept, place + 1) if state.move == SHUFFLE else kept
        return line


_worker = os.urandom(8).hex()
_numbers = count()
_lines: dict[str, Line] = {}


def recall(token: str | None) -> Line | None:
    """Give the line that a token stands for, if it is still known."""
    if token is None or token not in _lines:
        return None
    line = _lines[token] = _lines.pop(token)
    return line


def remember(line: Line) -> str:
    """Give a line's token, and forget the line that has lain unused longest."""
    token = next((token for token, known in _lines.items() if known is line), None)
    if token is None:
        token = f"{_worker}-{next(_numbers)}"
        _lines[token] = line
        if len(_lines) > KEPT:
            del _lines[next(iter(_lines))]
    return token


def difference(old: tuple[AnyState, ...], new: Line) -> tuple[int, list[str]]:
    """Say how many of the old line's moves the new one keeps, and which it adds."""
    shared = min(len(old), len(new))
    while shared and old[shared - 1] is not new[shared - 1]:
        shared -= 1
    return max(shared - 1, 0), [str(state.move) for state in new[max(shared, 1) :]]
