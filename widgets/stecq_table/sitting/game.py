"""A game in progress: its line of states, who plays it, and how it moves on."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from random import Random
from typing import NamedTuple

from stecq.analysis import bots
from stecq.engine.cards import CARDS
from stecq.engine.game import AnyState
from stecq.engine.protocol import BETWEEN_DEALS, CHANCE, DEALING, Offence
from stecq_table.sitting.company import Company
from stecq_table.sitting.lines import Line

HINTING_BOT = "strong"


class Sitting(NamedTuple):
    """`line` runs from the start to the last move made, even if that has been taken back."""

    line: Line
    names: tuple[str, ...]
    company: Company

    @property
    def at(self) -> int:
        """How many moves stand."""
        return len(self.line) - 1 - self.company.undone

    @property
    def state(self) -> AnyState:
        """The position on the table."""
        return self.line[self.at]

    @property
    def awaits_person(self) -> bool:
        """Whether a person is to choose a move."""
        return self.state.turn in self.company.people

    @property
    def between_deals(self) -> bool:
        """Whether a finished deal lies on the table, with another to come."""
        return _between_deals(self.state)

    @property
    def offences(self) -> list[Offence]:
        """What people could do against the rules. The computer never offends."""
        return [each for each in self.state.offences() if each.seat in self.company.people]

    @property
    def awaits_dealer(self) -> bool:
        """Whether chance holds back, the first time that a person could interfere with it."""
        state = self.state
        if state.turn != CHANCE or not self.offences:
            return False
        before = state.previous
        return not (before and before.turn == CHANCE and before.offences())

    @property
    def runs_itself(self) -> bool:
        """Whether the next move is the computer's or chance's, with nothing to wait for."""
        if self.state.turn is None or self.company.review or self.awaits_person:
            return False
        return not (self.awaits_dealer or (self.between_deals and self.company.people))

    @property
    def deal_starts(self) -> list[int]:
        """Where in the line the deals so far begin. A draw for dealer belongs to the first."""
        first, at = self.first_hands, self.at
        return [0, *(place for place in self.line.shuffles if 0 < first < place <= at)]

    @property
    def deal_number(self) -> int:
        """Which deal of the match, or of the tally, this is."""
        return sum(self.company.tally) + self.company.draws + len(self.deal_starts)

    @property
    def first_hands(self) -> int:
        """The place in the line at which the first deal has been dealt, or 0 before that."""
        phases = (state.position.phase == DEALING for state in self.line)
        ends = (n for n, (was, is_) in enumerate(pairwise(phases), 1) if was and not is_)
        return next(ends, 0)

    @property
    def has_dealt(self) -> bool:
        """Whether the first hands have been dealt by now."""
        return 0 < self.first_hands <= self.at

    @property
    def tally(self) -> tuple[tuple[int, ...], int]:
        """Each seat's wins and the draws, this game's result included."""
        state, company = self.state, self.company
        winners = state.winners
        wins = tuple(count + (seat in winners) for seat, count in enumerate(company.tally))
        return wins, company.draws + (state.turn is None and not winners)

    def with_company(self, **changes: object) -> "Sitting":
        """Change some of what the table keeps."""
        return self._replace(company=self.company._replace(**changes))  # type: ignore[arg-type]

    def moved_to(self, at: int) -> "Sitting":
        """Go to another place in the line."""
        return self.with_company(undone=len(self.line) - 1 - max(0, min(at, len(self.line) - 1)))

    def play(self, move: str) -> "Sitting":
        """Make a move in place of any that were taken back, then deal whatever is due."""
        sitting = self._with(move)
        while sitting.state.turn == CHANCE and sitting.runs_itself and not sitting._dwells():
            sitting = sitting._with(sitting.choice())
        return sitting

    def choice(self, bot: str | None = None) -> str:
        """Choose for chance or the computer. One seed and one position always give one move."""
        state = self.state
        rng = Random(f"{self.company.seed} {self.at}")
        if state.turn is None or state.turn == CHANCE:
            return rng.choice(state.moves())
        return bots.choose(bot or self.company.bots[state.turn] or HINTING_BOT, state, rng)

    def earlier(self) -> int | None:
        """Find where a step back leads: a person's last choice, or in review the last move."""
        return self._find(range(self.at - 1, -1, -1), self._is_stop)

    def later(self) -> int | None:
        """Find where a step forward leads."""
        if not self.company.undone:
            return None
        ahead = range(self.at + 1, len(self.line))
        found = self._find(ahead, lambda state: self._is_stop(state) or _between_deals(state))
        return ahead[-1] if found is None else found

    def _is_stop(self, state: AnyState) -> bool:
        if self.company.review:
            return state.turn != CHANCE or _between_deals(state) or _is_notable(state)
        return state.turn is not None and state.turn >= 0 and not self.company.bots[state.turn]

    def _find(self, places: Sequence[int], wanted: Callable[[AnyState], bool]) -> int | None:
        return next((place for place in places if wanted(self.line[place])), None)

    def _with(self, move: str) -> "Sitting":
        line = self.line.branch(self.at, move)
        return Sitting(line, self.names, self.company._replace(undone=0))

    def _dwells(self) -> bool:
        """Tell whether the table should be seen before chance goes on."""
        state = self.state
        if self.between_deals:
            return True
        if state.previous and state.previous.turn == CHANCE:
            return state.move in CARDS and _is_notable(state)
        return any(event.ruling.weight == "climax" for event in state.news)


def begin(start: AnyState, names: tuple[str, ...], company: Company) -> Sitting:
    """Sit down to a new game, and deal."""
    sitting = Sitting(Line.up_to(start), names, company._replace(undone=0, review=False))
    return (
        sitting.play(sitting.choice()) if start.turn == CHANCE and sitting.runs_itself else sitting
    )


def _between_deals(state: AnyState) -> bool:
    return state.turn is not None and state.position.phase == BETWEEN_DEALS


def _is_notable(state: AnyState) -> bool:
    return any(event.ruling.weight != "routine" for event in state.news)
