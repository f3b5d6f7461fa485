"""What a game's folder tells the library about itself."""

from collections.abc import Callable, Mapping
from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING, NamedTuple

from stecq.decisions import Decision, Reading, Ruleset, settle
from stecq.errors import SetupError, listed, quoted
from stecq.game import AnyGame
from stecq.rulebook import Rule, rules_in

if TYPE_CHECKING:
    from stecq.examples import Example

LARGEST_TABLE = 20


class Listing(NamedTuple):
    """A game's name, rules and decisions: the `LISTING` in its folder's `__init__.py`.

    `seats` says whether a number can play, and `seats_passage` where that is written.
    `decisions` holds those without a switch; the others come with their `readings`. The first
    ruleset is the default. `order` places the game in lists.
    """

    name: str
    title: str
    entry: str
    order: int
    summary: str
    package: str
    modules: tuple[ModuleType, ...]
    seats: Callable[[int], bool]
    seats_passage: str
    flow: Callable[["Listing", int, Mapping[str, str]], AnyGame]
    decisions: tuple[Decision, ...]
    readings: tuple[Reading, ...]
    rulesets: tuple[Ruleset, ...]

    @property
    def player_counts(self) -> tuple[int, ...]:
        """The numbers that can play."""
        return tuple(n for n in range(1, LARGEST_TABLE + 1) if self.seats(n))

    @property
    def is_edited(self) -> bool:
        """Whether this is a reader's copy, for which no shortcut may assume the printed rules."""
        return not self.package.endswith("." + self.name.replace("-", "_"))

    @property
    def all_decisions(self) -> tuple[Decision, ...]:
        """Every decision, those behind a switch first."""
        return tuple(reading.decision for reading in self.readings) + self.decisions

    @property
    def rules(self) -> list[Rule]:
        """The rule functions."""
        return rules_in(self.modules)

    @property
    def examples(self) -> tuple["Example", ...]:
        """One example for each rule passage."""
        found: tuple[Example, ...] = import_module(f"{self.package}.examples").EXAMPLES
        return found

    def load(self, players: int | None = None, /, **readings: object) -> AnyGame:
        """Set the game up. `ruleset=` names a bundle of readings, which the others override."""
        counts = self.player_counts
        players = min(counts, default=0) if players is None else players
        if type(players) is not int or players not in counts:
            shown = players if type(players) is int else quoted(players)
            raise SetupError(
                f"{self.title} is for {listed(counts, 'or') or 'no'} players, not {shown}.",
                self.seats_passage,
            )
        bundle = self.ruleset(readings.pop("ruleset", self.rulesets[0].name)).readings
        return self.flow(self, players, settle(self.readings, {**bundle, **readings}, self.title))

    def ruleset(self, name: object) -> Ruleset:
        """Find a ruleset by name."""
        for ruleset in self.rulesets:
            if ruleset.name == str(name).strip().lower():
                return ruleset
        names = listed((ruleset.name for ruleset in self.rulesets), "or")
        raise SetupError(f"{self.title} has no ruleset {quoted(name)}. Choose {names}.")
