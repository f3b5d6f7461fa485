"""A reader's edit of a passage's functions, applied to a private copy of the game.

A fresh import of the game's folder has its own functions and its own caches, so nothing else is
touched.
"""

import __future__

import ast
import inspect
import linecache
import sys
from collections.abc import Iterator
from functools import partial
from importlib.util import module_from_spec, spec_from_file_location
from itertools import count
from typing import Any

from stecq.engine import catalogue
from stecq.engine.answers import checked
from stecq.engine.errors import RuleError
from stecq.engine.game import AnyGame, Listing
from stecq.engine.readings import Reading
from stecq.engine.rulebook import overriding

FILENAME = "<your edit>"
KEPT_COPIES = 16

_numbers = count(1)
_copies: dict[tuple[str, str], Listing] = {}


def source(passage: str) -> str:
    """Give the text of a passage's functions, as the editor opens it."""
    return "\n\n".join(inspect.getsource(r.function) for r in catalogue.apparatus(passage).rules)


def edited(passage: str, text: str | None) -> Listing:
    """Give the passage's game with this text in place of its functions; None is no edit.

    Whatever the text raises, `SyntaxError` included, is passed on, with `FILENAME` as its file.
    """
    original = catalogue.apparatus(passage)
    if text is None:
        return original.listing
    linecache.cache[FILENAME] = (len(text), None, text.splitlines(keepends=True), FILENAME)
    if (passage, text) not in _copies:
        tree = ast.parse(text, FILENAME)
        if len(_copies) >= KEPT_COPIES:
            _forget(_copies.pop(next(iter(_copies))))
        copy = _import_afresh(original.listing)
        try:
            _apply(tree, passage, copy)
        except BaseException:
            _forget(copy)
            raise
        _copies[passage, text] = copy
    return _copies[passage, text]


def _apply(tree: ast.Module, passage: str, copy: Listing) -> None:
    """Define each function in the module that it came from, and anything new in all of them."""
    printed = {rule.name: rule.function for rule in copy.rules if rule.passage == passage}
    homes = {name: function.__module__ for name, function in printed.items()}
    for home in dict.fromkeys(homes.values()):
        body = [node for node in tree.body if homes.get(getattr(node, "name", ""), home) == home]
        flags = __future__.annotations.compiler_flag
        code = compile(ast.Module(body, []), FILENAME, "exec", flags=flags, dont_inherit=True)
        exec(code, vars(sys.modules[home]))
    for name, original in printed.items():
        names = vars(sys.modules[homes[name]])
        if not callable(function := names.get(name)):
            raise RuleError(f"The game needs a function called {name}(), and this edit has none.")
        if getattr(function, "__globals__", None) is not names:  # Such as a cached function.
            function = names[name] = eval("lambda f: lambda *a, **k: f(*a, **k)", names)(function)
        # Where a function stands in the game is the edition's to say, whatever the edit marks.
        function.__name__ = name
        kind = original.__annotations__.get("return", object)
        vars(function).update(vars(original), checked=partial(checked, kind))
        for node in (node for node in tree.body if getattr(node, "name", "") == name):
            [was] = ast.parse(inspect.getsource(original)).body
            vars(function)["is_changed"] = _code_of(node) != _code_of(was)


def _code_of(function: Any) -> list[str]:
    """Give a function's statements, without its docstring."""
    body = function.body[ast.get_docstring(function) is not None :]
    return [*map(ast.dump, body)]


def overridden(game: AnyGame) -> Iterator[tuple[str, Reading]]:
    """Name each function that an edit changed and a switch overrides, with that switch."""
    rules = game.listing.rules if game.listing.is_edited else []
    for rule in (rule for rule in rules if vars(rule.function).get("is_changed")):
        if switch := overriding(rule, rules, game.listing.readings, game.readings):
            yield rule.name, switch


def _import_afresh(game: Listing) -> Listing:
    name = f"{game.package}__edit{next(_numbers)}"
    spec = spec_from_file_location(name, sys.modules[game.package].__file__)
    if spec is None or spec.loader is None:
        raise ImportError(f"{game.package} has no source to copy.")
    package = sys.modules[name] = module_from_spec(spec)
    spec.loader.exec_module(package)
    copy: Listing = package.LISTING
    return copy


def _forget(copy: Listing) -> None:
    for name in [name for name in sys.modules if f"{name}.".startswith(f"{copy.package}.")]:
        del sys.modules[name]
