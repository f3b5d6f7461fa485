"""How often each combination is dealt, counted exactly with the game's own rule functions."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import combinations, combinations_with_replacement, product
from math import comb, factorial, prod
from typing import NamedTuple

from stecq.engine.cards import Cards
from stecq.engine.errors import SetupError
from stecq.engine.game import AnyGame
from stecq.engine.protocol import Combination

HAND_SIZES = {"romestecq": 5, "old-her": 4}
NOTHING = "no combination"


class Odds(NamedTuple):
    """How many hands hold a kind of combination, and the points that it can be worth.

    `beaten` is its worth when its trick is lost, in a game that has tricks.
    """

    name: str
    passage: str | None
    hands: int
    chance: Fraction
    points: tuple[int, ...]
    beaten: tuple[int, ...]


def odds(game: AnyGame) -> list[Odds]:
    """Count the hands that hold each combination, the rarest first, and last those with none.

    A hand counts once for every kind that it holds, so three of a kind is also a pair.
    """
    return counted(game, classes(game.pack.cards, hand_size(game)))


def counted(game: AnyGame, hands: Iterable[tuple[Cards, int]]) -> list[Odds]:
    """Put hands to the rules, each standing for so many."""
    holding: Counter[str] = Counter()
    seen: dict[str, set[Combination]] = defaultdict(set)
    total = 0
    for hand, weight in hands:
        found = game.combinations_in(hand)
        for combination in found:
            seen[_kind(game, combination)].add(combination)
        for kind in {_kind(game, combination) for combination in found} or {NOTHING}:
            holding[kind] += weight
        total += weight
    return [
        Odds(
            kind,
            next((each.passage for each in seen[kind]), None),
            holding[kind],
            Fraction(holding[kind], total),
            tuple(sorted({each.points for each in seen[kind]})),
            tuple(sorted({points for each in seen[kind] for points in _beaten(game, each)})),
        )
        for kind in sorted(holding, key=lambda kind: (kind == NOTHING, holding[kind], kind))
    ]


def classes(pack: Cards, size: int) -> Iterator[tuple[Cards, int]]:
    """Give one hand for all that differ only in the names of their suits, and how many they are."""
    suits = list(dict.fromkeys(card.suit for card in pack))
    ranks = list(dict.fromkeys(card.rank for card in pack))
    card_of = {(card.rank, card.suit): card for card in pack}
    for lengths in combinations_with_replacement(range(size + 1), len(suits)):
        if sum(lengths) != size:
            continue
        # Suits of one length are interchangeable, so their ranks are chosen without order.
        choices = [
            combinations_with_replacement(combinations(ranks, length), alike)
            for length, alike in Counter(lengths).items()
        ]
        for choice in product(*choices):
            holdings = [holding for alike in choice for holding in alike]
            hand = [card_of[r, s] for s, held in zip(suits, holdings, strict=True) for r in held]
            repeats = prod(map(factorial, Counter(holdings).values()))
            yield tuple(hand), factorial(len(suits)) // repeats


def hand_size(game: AnyGame) -> int:
    """Say how many cards are dealt, or raise a `SetupError` for a game that has no table."""
    if game.name not in HAND_SIZES:
        raise SetupError(f"Odds are counted for romestecq and old-her, not for {game.name}.")
    return HAND_SIZES[game.name]


def hands_in_all(game: AnyGame) -> int:
    """Count the hands that can be dealt."""
    return comb(len(game.pack.cards), hand_size(game))


def table(rows: Sequence[Odds]) -> list[list[str]]:
    """Write the odds out, headings first."""
    tricks = any(row.beaten for row in rows)
    lines = [["Combination", "Hands", "Chance", "One in", "Points", "If beaten"]]
    for row in rows:
        one_in = float(1 / row.chance)
        worth = (
            ["The game", "–"] if row.name == "virlicque" else map(_span, (row.points, row.beaten))
        )
        chances = [f"{float(row.chance):.3%}", f"{one_in:,.{0 if one_in >= 100 else 1}f}"]
        lines.append([row.name.capitalize(), f"{row.hands:,}", *chances, *worth])
    return [line if tricks else line[:-1] for line in lines]


def _span(points: Sequence[int]) -> str:
    if len(points) > 2:
        return f"{points[0]} to {points[-1]}"
    return " or ".join(map(str, points)) or "–"


def _kind(game: AnyGame, found: Combination) -> str:
    return f"{found.name} of {len(found.cards)}" if game.name == "old-her" else found.name


def _beaten(game: AnyGame, found: Combination) -> list[int]:
    judge = getattr(game, "judge", None)
    if judge is None or found.name == "virlicque":
        return []
    return [judge.values[found.name](found.cards, True)]
