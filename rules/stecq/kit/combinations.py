"""Find the combinations among cards, by asking the printed rules about every group of them."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from functools import cache, lru_cache
from itertools import combinations, combinations_with_replacement, product
from operator import attrgetter, itemgetter
from typing import Any, NamedTuple, NoReturn

from stecq.engine.cards import Card, Cards

Value = Callable[[Cards, bool], int | None]
"""A rule that gives a group's points, with its trick lost or not, or None if it is not one."""

_rank = attrgetter("rank")


class Claim(NamedTuple):
    """A combination, the move that announces it, and its value with the trick and without."""

    move: str
    name: str
    cards: Cards
    points: int
    if_beaten: int


class _LookedAtMore(BaseException):
    """A rule wanted more of a card than its rank. No `except Exception` in an edit catches it."""


def _object(*_: object) -> NoReturn:
    raise _LookedAtMore


class _RankOnly:
    """Stands in for any card of a rank, and objects if it is asked for anything else."""

    def __init__(self, rank: str) -> None:
        self.rank = rank

    __getattr__ = __eq__ = __hash__ = __repr__ = __format__ = _object
    __class__ = property(_object)  # For `isinstance`.


class Combinations:
    """The judge of a game's combinations, from a rule for each kind.

    Most groups of cards are nothing, and a rule says so from their ranks alone. So each rule is
    tried once on stand-ins that show only a rank. Where it says None without asking for more, that
    holds for all such cards, whatever the rule is. In every other case it sees the real ones.
    """

    def __init__(self, values: Mapping[str, Value]) -> None:
        self.values = values
        self.formed_by = lru_cache(maxsize=8192)(self._formed_by)
        self._possible = cache(self._possible_kinds)
        self._groups = cache(self._possible_groups)

    def in_hand(self, hand: Cards) -> tuple[Claim, ...]:
        """Find every combination in a sorted hand, overlaps included, the largest first."""
        found: tuple[Claim, ...] = ()
        for group_in in self._groups(tuple(map(_rank, hand))):
            found += self.formed_by(group_in(hand))
        return found

    def every(self, name: str, cards: Cards, largest: int) -> Iterator[Cards]:
        """List each group of up to `largest` of these sorted cards that is of one kind."""
        by_rank: dict[str, list[Card]] = {}
        for card in cards:
            by_rank.setdefault(card.rank, []).append(card)
        for size in range(1, largest + 1):
            for ranks in combinations_with_replacement(by_rank, size):
                if name in self._possible(ranks):
                    ways = (combinations(by_rank[rank], n) for rank, n in Counter(ranks).items())
                    groups = (sum(parts, ()) for parts in product(*ways))
                    yield from (g for g in groups if self.values[name](g, False) is not None)

    def _formed_by(self, group: Cards) -> tuple[Claim, ...]:
        return tuple(
            Claim(
                announcement(name, group), name, group, points, self.values[name](group, True) or 0
            )
            for name in self._possible(tuple(map(_rank, group)))
            if (points := self.values[name](group, False)) is not None
        )

    def _possible_groups(self, ranks: tuple[str, ...]) -> list[Callable[[Cards], Cards]]:
        return [
            itemgetter(*places) if size > 1 else itemgetter(slice(places[0], places[0] + 1))
            for size in range(len(ranks), 0, -1)
            for places, some in zip(
                combinations(range(len(ranks)), size), combinations(ranks, size), strict=True
            )
            if self._possible(some)
        ]

    def _possible_kinds(self, ranks: tuple[str, ...]) -> list[str]:
        stand_ins: Any = tuple(map(_RankOnly, ranks))
        return [name for name, value in self.values.items() if _may_accept(value, stand_ins)]


def announcement(name: str, cards: Cards) -> str:
    """Write the move that announces a combination."""
    return " ".join(("announce", name, *cards))


def _may_accept(value: Value, stand_ins: Cards) -> bool:
    try:
        return value(stand_ins, False) is not None
    except (_LookedAtMore, Exception):  # A true fault will show again with real cards.
        return True
