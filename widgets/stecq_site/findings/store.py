"""The stored results of the studies, in `sources/findings.json`."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from stecq import Error
from stecq.analysis.comparison import Comparison, Estimate, Row

FILE = Path("sources", "findings.json")
PAGE = Path("docs", "lab", "findings.md")
VERSION = 1


class FindingsError(Error):
    """The findings' page, their stored results and the rules do not agree."""


class Result(NamedTuple):
    """A study's figures, and the digest of its first games when they were measured."""

    digest: str
    games: int
    seed: int
    rows: Mapping[str, Row]

    @classmethod
    def of(cls, digest: str, comparison: Comparison) -> "Result":
        rows = {row.key: row for row in comparison.rows}
        return cls(digest, comparison.games, comparison.seed, rows)


def renewal(*studies: str) -> str:
    """Name the command that measures some studies again."""
    return " ".join(["stecq findings --renew", *studies])


def read(root: Path) -> dict[str, Result]:
    try:
        stored = json.loads((root / FILE).read_bytes())
        if stored["version"] != VERSION:
            raise ValueError(f"its version is not {VERSION}")
        return {name: _result(**fields) for name, fields in stored["studies"].items()}
    except FileNotFoundError:
        return {}
    except (ValueError, KeyError, TypeError) as error:
        raise FindingsError(
            f"{FILE.as_posix()} cannot be read ({error}). Restore it, or delete it and run"
            f" `{renewal()}`."
        ) from None


def write(root: Path, results: Mapping[str, Result]) -> None:
    """Write a row to a line, so that a diff shows which figures moved."""
    studies = []
    for name, result in results.items():
        head = json.dumps({"digest": result.digest, "games": result.games, "seed": result.seed})
        rows = ",\n".join(
            f"  {json.dumps(row, ensure_ascii=False)}" for row in result.rows.values()
        )
        studies.append(f'{json.dumps(name)}: {head[:-1]}, "rows": [\n{rows}\n]}}')
    body = ",\n".join(studies)
    head = json.dumps({"version": VERSION, "columns": Row._fields})
    replace(root / FILE, f'{head[:-1]}, "studies": {{\n{body}\n}}}}\n')


def replace(path: Path, text: str) -> None:
    """Write a file whole, so that an interruption leaves the old one."""
    draft = path.with_name(f".{path.name}.new")
    draft.write_text(text, encoding="utf-8", newline="\n")
    draft.replace(path)


def _result(digest: str, games: int, seed: int, rows: list[list[Any]]) -> Result:
    read_rows = (
        Row(key, group, label, share, Estimate(*a), Estimate(*b), Estimate(*gap), clear)
        for key, group, label, share, a, b, gap, clear in rows
    )
    return Result(digest, games, seed, {row.key: row for row in read_rows})
