"""A reader's edit of a passage's functions, applied to a private copy of the game.

The flow reaches every rule through its module (`rules.winner(...)`), so a fresh import of the
game's folder has its own table of functions and its own caches. Nothing else is touched.
"""

import __future__

import ast
import inspect
import linecache
import sys
from importlib.util import module_from_spec, spec_from_file_location
from itertools import count

from stecq.engine import catalogue
from stecq.engine.game import Listing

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
    homes = {r.function.__name__: r.function.__module__ for r in copy.rules if r.passage == passage}
    for home in dict.fromkeys(homes.values()):
        body = [node for node in tree.body if homes.get(getattr(node, "name", ""), home) == home]
        flags = __future__.annotations.compiler_flag
        code = compile(ast.Module(body, []), FILENAME, "exec", flags=flags, dont_inherit=True)
        exec(code, vars(sys.modules[home]))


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
