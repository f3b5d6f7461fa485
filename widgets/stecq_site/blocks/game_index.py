"""The games by name, players, pack and family, and those that the edition lacks."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TypeVar

from stecq.engine import catalogue
from stecq_edition import EntryGame, LackingGame, Name
from stecq_edition.project import ROOT
from stecq_site.apparatus import fill
from stecq_site.apparatus.spelling import fold
from stecq_site.blocks import PageContext

Key = TypeVar("Key", int, str)
PAGES = {"How to play": "how-to-play", "Play it": "play"}


@dataclass(frozen=True)
class Target:
    """Where a name in the index leads."""

    title: str
    anchor: str
    lacking: bool = False


def render(page: PageContext) -> str:
    described = (game for entry in page.edition.entries.values() for game in entry.games)
    games = sorted(described, key=lambda game: fold(game.title))
    lacking = sorted(page.edition.lacking.values(), key=lambda game: fold(game.title))
    counts = {listing.name: listing.player_counts for listing in catalogue.listings()}
    by_players = _index(games, lambda game: counts.get(game.id, ()))
    by_pack = _index(games, lambda game: map(int, re.findall(r"\d+", game.pack)))
    return fill(
        "game_index",
        page,
        games=games,
        lacking=lacking,
        names=_names(games, lacking),
        pages=_pages,
        indexes=[
            ("by-players", "By number of players", _runs(by_players)),
            ("by-pack", "By pack", {f"{size} cards": each for size, each in by_pack.items()}),
            ("by-family", "By family", _index(games, lambda game: [game.family])),
        ],
    )


def _index(
    games: list[EntryGame], keys: Callable[[EntryGame], Iterable[Key]]
) -> dict[Key, list[EntryGame]]:
    index: defaultdict[Key, list[EntryGame]] = defaultdict(list)
    for game in games:
        for key in keys(game):
            index[key].append(game)
    return {key: index[key] for key in sorted(index)}


def _runs(by_players: dict[int, list[EntryGame]]) -> dict[str, list[EntryGame]]:
    """Neighbouring numbers that have the same games share a line: "9 to 12"."""
    lines, first = {}, None
    for number, games in by_players.items():
        first = first or number
        if by_players.get(number + 1) != games:
            lines[f"{first} to {number}" if first < number else str(number)] = games
            first = None
    return lines


def _names(games: list[EntryGame], lacking: list[LackingGame]) -> list[tuple[Name, list[Target]]]:
    index: defaultdict[Name, list[Target]] = defaultdict(list)
    for game in games:
        for name in game.other_names:
            index[name].append(Target(game.title, f"plays-{game.id}"))
    for absent in lacking:
        index[Name(absent.title, "en")].append(Target(absent.title, absent.anchor, lacking=True))
        index[Name(absent.original_title, "ru")].append(Target(absent.title, absent.anchor))
    return sorted(index.items(), key=lambda pair: fold(pair[0].text))


def _pages(game: EntryGame) -> dict[str, str]:
    return {
        label: f"{folder}/{game.id}/"
        for label, folder in PAGES.items()
        if (ROOT / "docs" / folder / f"{game.id}.md").exists()
    }
