"""Run a passage's doctests, as printed or as a reader has edited them, and report in data."""

import ast
import doctest
import io
import re
import sys
import traceback
from collections.abc import Iterator
from contextlib import redirect_stderr, redirect_stdout
from types import TracebackType
from typing import Any, NamedTuple, TypedDict

from stecq.engine import catalogue, editing
from stecq.engine.errors import RuleError

MAX_SOURCE = 50_000
MAX_PRINTED = 100_000
MAX_SHOWN = 1_000


class Fault(TypedDict):
    """An exception in plain words, with its place in the reader's text if it has one."""

    message: str
    line: int | None
    column: int | None


class Outcome(TypedDict):
    """One example of a doctest. `line` is where the reader's text has it."""

    source: str
    expected: str
    actual: str
    passed: bool
    line: int | None
    fault: Fault | None


class Report(TypedDict):
    """A whole run. With a `fault`, the edit could not be loaded and no example was tried."""

    passed: bool
    fault: Fault | None
    outcomes: list[Outcome]
    notes: list[str]


class _Docstring(NamedTuple):
    text: str
    line: int | None = None


class TooMuchOutput(BaseException):
    """Stops endless printing. `except Exception` in the reader's code does not catch it."""


def source(passage: str) -> str:
    """Give the text with which the editor opens."""
    return editing.source(passage)


def run_doctest(passage: str, source: str | None = None) -> Report:
    """Try every example of a passage's functions, with `source` in their place if it is given."""
    catalogue.apparatus(passage)  # An unknown passage is the page's mistake, not the reader's.
    if source is not None and len(source) > MAX_SOURCE:
        message = f"The edit is too long: the limit is {MAX_SOURCE:,} characters."
        return _unloaded(Fault(message=message, line=None, column=None))
    printed = io.StringIO()
    notes: list[str] = []
    missing: list[str] = []
    runner = _Runner()
    try:
        with redirect_stdout(_Limited(printed)), redirect_stderr(sys.stdout):
            for test in list(_doctests(passage, source, notes, missing)):
                runner.run(test)
    except BaseException as error:  # The reader's code may raise anything, even SystemExit.
        return _unloaded(_fault(error))
    if printed.getvalue():
        notes.append(f"Your code printed: {_shown(printed.getvalue())}")
    runner.outcomes += map(_missing, missing)
    passed = bool(runner.outcomes) and all(outcome["passed"] for outcome in runner.outcomes)
    return Report(passed=passed, fault=None, outcomes=runner.outcomes, notes=notes)


def _doctests(
    passage: str, text: str | None, notes: list[str], missing: list[str]
) -> Iterator[doctest.DocTest]:
    """Give a doctest for each rule, then for the reader's own functions; note what differs."""
    original, copy = catalogue.apparatus(passage), editing.edited(passage, text)
    written = _docstrings(text) if text is not None else {}
    names: dict[str, Any] = {}
    for rule in original.rules:
        name = rule.function.__name__
        module = rule.function.__module__.removeprefix(original.listing.package)
        names = vars(sys.modules[copy.package + module])
        printed = _doctest(name, _Docstring(rule.function.__doc__ or ""), names)
        edited = _doctest(name, written.pop(name), names) if name in written else None
        if edited and edited.examples:
            if _examples(edited) != _examples(printed):
                notes.append(f"You have changed the doctest of {name}(): these are your examples.")
            yield edited
            continue
        if edited:
            notes.append(f"Your {name}() has no doctest, so the edition’s was run on it.")
        if edited or text is None or re.search(rf"(?m)^{name}\s*=", text):
            yield printed
        else:
            missing.append(name)
    for name, docstring in written.items():
        yield _doctest(name, docstring, names)


def _docstrings(text: str) -> dict[str, _Docstring]:
    return {
        node.name: _Docstring(ast.get_docstring(node, clean=False) or "", node.body[0].lineno)
        for node in ast.parse(text).body
        if isinstance(node, ast.FunctionDef)
    }


def _doctest(name: str, docstring: _Docstring, names: dict[str, Any]) -> doctest.DocTest:
    return doctest.DocTestParser().get_doctest(docstring.text, names, name, None, docstring.line)


def _examples(test: doctest.DocTest) -> list[tuple[str, str]]:
    return [(example.source, example.want) for example in test.examples]


class _Limited(io.TextIOBase):
    """A stream that passes on only so much."""

    def __init__(self, stream: Any) -> None:
        self.stream = stream
        self.room = MAX_PRINTED

    def write(self, text: str) -> int:
        self.room -= len(text)
        if self.room < 0:
            raise TooMuchOutput
        self.stream.write(text)
        return len(text)


class _Runner(doctest.DocTestRunner):
    """Python's own doctest runner, keeping each outcome instead of printing the failures."""

    def __init__(self) -> None:
        super().__init__(verbose=False, optionflags=doctest.ELLIPSIS)
        self.outcomes: list[Outcome] = []

    def report_start(self, out: object, test: doctest.DocTest, example: doctest.Example) -> None:
        # By now the runner has put its own stream in place, and it restores ours afterwards.
        stream = sys.stdout
        sys.stdout = _Limited(stream.stream if isinstance(stream, _Limited) else stream)

    def report_success(
        self, out: object, test: doctest.DocTest, example: doctest.Example, got: str
    ) -> None:
        self._keep(test, example, got, passed=True)

    def report_failure(
        self, out: object, test: doctest.DocTest, example: doctest.Example, got: str
    ) -> None:
        self._keep(test, example, got, passed=False)

    def report_unexpected_exception(
        self,
        out: object,
        test: doctest.DocTest,
        example: doctest.Example,
        exc_info: tuple[type[BaseException], BaseException, TracebackType],
    ) -> None:
        self._keep(test, example, "", passed=False, fault=_fault(exc_info[1]))

    def _keep(
        self,
        test: doctest.DocTest,
        example: doctest.Example,
        got: str,
        *,
        passed: bool,
        fault: Fault | None = None,
    ) -> None:
        if "Traceback (most recent call last):" in got:
            got = got.rstrip().rpartition("\n")[2]
        outcome = Outcome(
            source=_shown(example.source),
            expected=_shown(example.exc_msg or example.want),
            actual=_shown(got),
            passed=passed,
            line=None if test.lineno is None else test.lineno + example.lineno,
            fault=fault,
        )
        self.outcomes.append(outcome)


def _missing(name: str) -> Outcome:
    message = f"Your edit has no function called {name}(), so the example plays the edition’s."
    fault = Fault(message=message, line=None, column=None)
    return Outcome(
        source=f"def {name}(…)",
        expected="a function",
        actual="",
        passed=False,
        line=None,
        fault=fault,
    )


def _unloaded(fault: Fault) -> Report:
    return Report(passed=False, fault=fault, outcomes=[], notes=[])


def _fault(error: BaseException) -> Fault:
    if isinstance(error, SyntaxError) and error.filename == editing.FILENAME:
        where = f" on line {error.lineno}" if error.lineno else ""
        message = f"Syntax error{where}: {error.msg}"
        return Fault(message=message, line=error.lineno, column=error.offset)
    frames = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == editing.FILENAME]
    line = lines[-1] if lines else None
    where = f" on line {line}" if line else ""
    return Fault(message=_shown(_in_words(error, where)), line=line, column=None)


def _in_words(error: BaseException, where: str) -> str:
    if isinstance(error, TooMuchOutput):
        return f"Stopped{where}: it printed more than {MAX_PRINTED:,} characters."
    if isinstance(error, RecursionError):
        return f"RecursionError{where}: a function goes on calling itself without end."
    if isinstance(error, RuleError):
        return str(error)
    if isinstance(error, ModuleNotFoundError):  # Pyodide would add advice that cannot be followed.
        return f"ModuleNotFoundError{where}: this Python has no module called {error.name}."
    if isinstance(error, SystemExit):
        return f"Stopped{where}: it asked Python to exit."
    # This adds Python's "Did you mean", which str(error) lacks.
    told = list(traceback.TracebackException.from_exception(error).format_exception_only())[-1]
    _, colon, cause = told.partition(":")
    return f"{type(error).__name__}{where}{colon}{cause}"


def _shown(text: str) -> str:
    text = text.rstrip("\n")
    return text if len(text) <= MAX_SHOWN else f"{text[:MAX_SHOWN]}…"
