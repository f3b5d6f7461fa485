"""Count how often each combination is dealt, in Romestecq or Old Her.

The counts are exact. A hand counts once for every kind of combination that it holds.
"""

import argparse
import json

from stecq_cli.game_options import add_game_options, game_from
from stecq_lab.odds import hands_in_all, odds, table


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_game_options(parser)
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(args: argparse.Namespace) -> None:
    game = game_from(args)
    rows = odds(game)
    if args.json:
        found = [row._asdict() | {"chance": str(row.chance)} for row in rows]
        asked = {"game": game.name, "readings": dict(game.readings)}
        print(json.dumps({**asked, "hands": hands_in_all(game), "combinations": found}))
        return
    print(
        f"{game.listing.title}: all {hands_in_all(game):,} hands from {len(game.pack.cards)} cards"
    )
    lines = table(rows)
    first, *widths = (max(map(len, column)) for column in zip(*lines, strict=True))
    for name, *figures in lines:
        print(name.ljust(first), *map(str.rjust, figures, widths), sep="  ")
