"""Record the fingerprints of an entry's lines from its original.

The original stays where it is. Its lines are numbered as they stand in the file, blank ones
included, and the passages of the entry's page must then cover every line that is not blank.
"""

import argparse
import re
from pathlib import Path

from stecq.engine.errors import listed, quoted
from stecq_edition import EditionError, fingerprints, load_edition, project
from stecq_edition.checks import check_lines
from stecq_edition.decoding import read_whole_text
from stecq_edition.load import line_fingerprints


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


def _print_lines_to_cover(entry: str, numbers: list[int]) -> None:
    try:
        problems = list(check_lines(load_edition(project.ROOT).entries[entry]))
    except (KeyError, EditionError):
        # The page may be unwritten or half written; the build will say what it lacks.
        problems = [f"The passages of docs/entries/{entry}.md must cover lines {listed(numbers)}."]
    for problem in problems:
        print(problem)
