"""Solve Her for two exactly: the non-dealer's chance, and best play for both.

Every deal is played on the rules in force, and the answer is checked by best replies.
"""

import argparse
import json
from collections.abc import Iterator
from fractions import Fraction

from stecq.analysis.solver import Solution, solve
from stecq.analysis.solver.payoffs import DEALER, NON_DEALER, Mix, Situation
from stecq.engine.errors import listed
from stecq_cli.game_options import add_game_options, game_from

Row = tuple[Situation, Mix]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_game_options(parser)
    parser.add_argument("--json", action="store_true", help="print JSON, with every situation")


def run(args: argparse.Namespace) -> None:
    solution = solve(game_from(args))
    print(json.dumps(_data(solution)) if args.json else "\n".join(_report(solution)))


def _data(solution: Solution) -> dict[str, object]:
    game = solution.game
    return {
        "value": str(solution.value),
        "gains": {role: str(gain) for role, gain in solution.gains.items()},
        "game": game.name,
        "players": game.players,
        "readings": dict(game.readings),
        "strategy": [
            {**where._asdict(), "moves": {move: str(chance) for move, chance in mix.items()}}
            for where, mix in _in_order(solution)
        ],
    }


def _report(solution: Solution) -> Iterator[str]:
    game, value, rows = solution.game, solution.value, _in_order(solution)
    in_force = (r for r in game.listing.readings if r.matters(game.players, game.readings))
    readings = ", ".join(f"{r.name}={game.readings[r.name]}" for r in in_force)
    yield f"{game.listing.title} for {game.players}, {readings}"
    yield f"With best play the non-dealer wins {_share(value)} and the dealer {_share(1 - value)}."
    yield "\nThe non-dealer"
    yield from _plays([row for row in rows if row[0].role == NON_DEALER])
    yield "The dealer, if the non-dealer has kept"
    yield from _plays([row for row in rows if row[0].after == "keep"])
    yield "The dealer, after a swap"
    for gave in dict.fromkeys(where.gave for where, _ in rows if where.gave):
        draws = [w.holds for w, mix in rows if w.gave == gave and mix["draw"]]
        yield f"  gave {gave:<2}  " + (f"draw on {' '.join(draws)}" if draws else "keep")
    gains = solution.gains
    yield (
        f"\nA best reply would gain the non-dealer {gains[NON_DEALER]}"
        f" and the dealer {gains[DEALER]}."
    )


def _plays(rows: list[Row]) -> Iterator[str]:
    cards: dict[str, list[str]] = {}
    for where, mix in rows:
        moves = [m if chance == 1 else f"{m} {chance}" for m, chance in mix.items() if chance]
        cards.setdefault(listed(moves), []).append(where.holds)
    width = max(len(" ".join(held)) for held in cards.values())
    return (f"  {' '.join(held):<{width}}  {play}" for play, held in cards.items())


def _in_order(solution: Solution) -> list[Row]:
    """Sort the situations by role, and their cards from the lowest."""
    game = solution.game
    strength = game.strength
    ranks = {card.rank: strength(card) for card in game.pack.cards}

    def place(row: Row) -> tuple[bool, str, int, int]:
        role, holds, after, gave = row[0]
        return role == DEALER, after, ranks.get(gave, 0), ranks.get(holds, 0)

    return sorted(solution.strategy.items(), key=place)


def _share(chance: Fraction) -> str:
    return f"{chance} ({float(chance):.2%})"
