"""The `stecq` command. Each module in `commands/` is one of its subcommands."""

import argparse
import ast
import importlib
import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path
from typing import NoReturn

import stecq

COMMANDS = Path(__file__).parent / "commands"
USER_ERROR = 2
INTERRUPTED = 130
LAST_STANDARD_STREAM = 2


def descriptions() -> dict[str, str]:
    """Each command's docstring, read without importing it: some take a second to import."""
    return {
        path.stem: ast.get_docstring(ast.parse(path.read_bytes())) or ""
        for path in sorted(COMMANDS.glob("[a-z]*.py"))
    }


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """Give the cause alone, where argparse would bury it under the usage."""
        cause = " ".join(message.split())
        self.exit(USER_ERROR, f"stecq: {cause}. See `{self.prog} --help`.\n")


def parse(words: Sequence[str]) -> argparse.Namespace:
    parser = _Parser(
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
    try:
        _prepare_streams()
        try:
            args = parse(sys.argv[1:] if words is None else words)
            status: int = args.run(args) or 0
        finally:
            sys.stdout.flush()
    except stecq.Error as error:
        return _complain(str(error))
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:  # The reader has left, as `head` does.
        return 0
    except OSError as error:  # A full disk, a read-only folder, a name that is too long.
        place = f"{error.filename}: " if error.filename else ""
        return _complain(f"{place}{error.strerror or error}.")
    finally:
        _drop_what_cannot_be_written()
    return status


def _prepare_streams() -> None:
    # Otherwise the next file or pipe to be opened would take the place of a closed stream.
    while (nowhere := os.open(os.devnull, os.O_RDWR)) <= LAST_STANDARD_STREAM:
        os.set_inheritable(nowhere, True)
    os.close(nowhere)
    if sys.stderr is None:
        sys.stderr = io.StringIO()
    if sys.stdout is None:
        sys.stdout = io.StringIO()
        raise stecq.Error(f"Standard output is closed. To discard it, send it to {os.devnull}.")
    for stream in (sys.stdout, sys.stderr):
        # Suit signs and Cyrillic must survive a pipe whose locale cannot spell them.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def _complain(message: str) -> int:
    with suppress(OSError):
        print(f"stecq: {message}", file=sys.stderr)
    return USER_ERROR


def _drop_what_cannot_be_written() -> None:
    """Python would try again as it exits, and print a complaint of its own."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
