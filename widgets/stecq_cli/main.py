"""The `stecq` command. Each module in `commands/` is one of its subcommands."""

import argparse
import ast
import importlib
import io
import os
import sys
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path

import stecq

COMMANDS = Path(__file__).parent / "commands"
USER_ERROR = 2
INTERRUPTED = 130


def descriptions() -> dict[str, str]:
    """Each command's docstring, read without importing it: some take a second to import."""
    return {
        path.stem: ast.get_docstring(ast.parse(path.read_bytes())) or ""
        for path in sorted(COMMANDS.glob("[a-z]*.py"))
    }


def parse(words: Sequence[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="stecq", description="A playable critical edition of forgotten card games."
    )
    parser.add_argument("--version", action="version", version=f"stecq {version('stecq')}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, description in descriptions().items():
        command = commands.add_parser(
            name,
            help=description.partition("\n")[0].replace("%", "%%"),
            description=description,
            formatter_class=argparse.RawDescriptionHelpFormatter,
        )
        if words and name == words[0]:
            module = importlib.import_module(f"stecq_cli.commands.{name}")
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    return parser.parse_args(words or ["--help"])


def main(words: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        # Suit signs and Cyrillic must survive a pipe whose locale cannot spell them.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        args = parse(sys.argv[1:] if words is None else words)
        status: int = args.run(args) or 0
        sys.stdout.flush()
    except stecq.Error as error:
        print(f"stecq: {error}", file=sys.stderr)
        return USER_ERROR
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # The reader has left, as `head` does. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except OSError as error:  # A full disk, a read-only folder, a name that is too long.
        place = f"{error.filename}: " if error.filename else ""
        print(f"stecq: {place}{error.strerror or error}.", file=sys.stderr)
        return USER_ERROR
    return status
