"""Record the fingerprints of an entry's lines from its original.

The original stays where it is. Its lines are numbered as they stand in the file, blank ones
included, and the passages of the entry's page must then cover every line that is not blank.
"""

import argparse
import re
from collections.abc import Mapping
from difflib import get_close_matches
from pathlib import Path

from stecq.engine.errors import listed, quoted
from stecq_edition import EditionError, fingerprints, load_edition, project
from stecq_edition.checks import check_lines
from stecq_edition.decoding import read_whole_text
from stecq_edition.load import line_fingerprints
from stecq_edition.model import LineFingerprint


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("entry", help="the entry's id, such as her")
    parser.add_argument("file", type=Path, help="its original, as plain text in UTF-8 or UTF-16")
    parser.add_argument(
        "--replace", action="store_true", help="replace recorded fingerprints that differ"
    )


def run(args: argparse.Namespace) -> None:
    if not project.IS_CHECKOUT:
        raise EditionError("Fingerprints are written into a checkout of Stecq; run this in one.")
    if not re.fullmatch(r"[a-z0-9-]+", args.entry):
        raise EditionError(
            f"{quoted(args.entry)} is not an entry's id: use small letters, figures and hyphens."
        )
    lines = fingerprints.fingerprint_lines(read_whole_text(args.file))
    if not lines:
        raise EditionError(f"{args.file.name} has no text.")
    _refuse_a_slip(args.entry, args.file, lines)
    name = fingerprints.file_of(args.entry)
    recorded = {} if args.replace else line_fingerprints(project.ROOT, args.entry)
    if recorded and recorded != lines:
        changed = sorted(n for n in {*recorded, *lines} if recorded.get(n) != lines.get(n))
        shown = [*changed[:5], f"{len(changed) - 5} more"] if len(changed) > 5 else changed
        raise EditionError(
            f"{args.file.name} differs from {name} at line {listed(shown)}. "
            "If it is the text that the page translates, add --replace."
        )
    target = project.ROOT / name
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_text(fingerprints.dumps(lines), "utf-8", newline="\n")
    print(f"{name} has the fingerprints of {len(lines)} lines.")
    _print_lines_to_cover(args.entry, list(lines))


def _refuse_a_slip(entry: str, file: Path, lines: Mapping[int, LineFingerprint]) -> None:
    """Refuse another entry's original, and an id that looks like another's mistyped."""
    entries = sorted(page.stem for page in project.ROOT.glob("docs/entries/*.md"))
    digests = {line.digest for line in lines.values()}
    for other in (each for each in entries if each != entry):
        theirs = {line.digest for line in line_fingerprints(project.ROOT, other).values()}
        if len(digests & theirs) > len(digests) / 2:
            raise EditionError(f"{file.name} is the original of {other}, not of {entry}.")
    if entry not in entries and (close := get_close_matches(entry, entries, 1, cutoff=0.8)):
        raise EditionError(
            f"There is no entry {entry}. Did you mean {close[0]}? "
            f"If {entry} is new, first make its page, docs/entries/{entry}.md."
        )


def _print_lines_to_cover(entry: str, numbers: list[int]) -> None:
    try:
        problems = list(check_lines(load_edition(project.ROOT).entries[entry]))
    except (KeyError, EditionError):
        # The page may be unwritten or half written; the build will say what it lacks.
        problems = [f"The passages of docs/entries/{entry}.md must cover lines {listed(numbers)}."]
    for problem in problems:
        print(problem)
