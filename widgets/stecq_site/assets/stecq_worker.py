"""Runs inside Pyodide: answers the page's calls, and fetches code when it is first imported."""

import gc
import importlib
import io
import json
import sys
import traceback
from collections.abc import Callable, Sequence
from importlib.machinery import ModuleSpec, PathFinder

import stecq
from stecq.engine import catalogue


class Fetcher:
    """The importer of last resort, for a game, the lab or the rarer standard modules."""

    def __init__(self, unpack: Callable[[str], str]) -> None:
        """`unpack` adds an archive to the library, or else says why it could not."""
        with open(__file__.rpartition(".")[0] + ".json", "rb") as index:
            self.archive_of: dict[str, str] = json.load(index)
        self.unpack = unpack

    def find_spec(
        self, name: str, path: Sequence[str] | None = None, target: object = None
    ) -> ModuleSpec | None:
        if name not in self.archive_of:
            return None
        if cause := self.unpack(self.archive_of[name]):
            raise ConnectionError(f"{name} could not be fetched. {cause}")
        # importlib.invalidate_caches would import importlib.metadata, which is large.
        sys.path_importer_cache.clear()
        return PathFinder.find_spec(name, path)


class NoKeyboard(io.StringIO):
    """Stands in for standard input, where Pyodide would give a bare error number."""

    def read(self, size: int | None = -1) -> str:
        raise RuntimeError("a rule cannot ask for input here. Give it what it needs as arguments.")

    readline = read  # type: ignore[assignment]


def connect(unpack: Callable[[str], str]) -> None:
    sys.meta_path.append(fetcher := Fetcher(unpack))
    games = (name for name in fetcher.archive_of if name.startswith("stecq.games."))
    catalogue.unfetched += [name.rpartition(".")[2].replace("_", "-") for name in games]
    sys.stdin = NoKeyboard()
    if hastened := sys.modules.get("sitecustomize"):  # Pyodide as it comes has none.
        hastened.finish_starting()


def prepare(target: str, games: str) -> None:
    """Load what a call needs before its clock starts. Only a failure to fetch is raised here."""
    [fetcher] = [finder for finder in sys.meta_path if isinstance(finder, Fetcher)]
    wanted = (f"stecq.games.{game.replace('-', '_')}" for game in json.loads(games))
    for module in [*filter(fetcher.archive_of.__contains__, wanted), target.partition(":")[0]]:
        gc.disable()  # An import makes many objects and no garbage.
        try:
            importlib.import_module(module)
        except ConnectionError:
            raise
        except Exception:
            return  # The call meets the same fault, and reports it.
        finally:
            gc.enable()


def call(target: str, kwargs: str) -> str:
    """Call `module:function`, and give its value, its error or its fault as JSON."""
    module, _, name = target.partition(":")
    try:
        function = getattr(importlib.import_module(module), name)
        return json.dumps({"value": function(**json.loads(kwargs))}, allow_nan=False)
    except (stecq.Error, ConnectionError) as error:
        return json.dumps({"error": str(error)})
    except BaseException:  # A reader's edit may raise anything, even SystemExit.
        return json.dumps({"fault": traceback.format_exc()})
