"""The stored results of the studies, in `sources/findings.json`."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Literal, NamedTuple

from pydantic import ConfigDict

from stecq import Error
from stecq.analysis.comparison import Comparison, Row
from stecq_edition import EditionError
from stecq_edition.schema import Table, validated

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


class _Study(Table):
    model_config = ConfigDict(strict=False)  # JSON has lists where a row has tuples.

    digest: str
    games: int
    seed: int
    rows: list[Row]

    def result(self) -> Result:
        return Result(self.digest, self.games, self.seed, {row.key: row for row in self.rows})


class _File(Table):
    version: Literal[1]
    columns: list[str]
    studies: dict[str, _Study]


def renewal(*studies: str) -> str:
    """Name the command that measures some studies again."""
    return " ".join(["stecq findings --renew", *studies])


def read(root: Path) -> dict[str, Result]:
    try:
        stored = validated(_File, json.loads((root / FILE).read_bytes()), "findings")
        return {name: study.result() for name, study in stored.studies.items()}
    except FileNotFoundError:
        return {}
    except (ValueError, EditionError) as error:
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
