"""The addresses that the library's modules had in release 0.1.0, which still lead to them."""

import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType

_ENGINE = (
    "cards", "catalogue", "editing", "errors", "events", "game", "links", "notation", "protocol",
    "records", "referee", "rulebook", "state", "views", "zones",
)  # fmt: skip
MOVED = {
    **{f"stecq.{name}": f"stecq.engine.{name}" for name in _ENGINE},
    "stecq.decisions": "stecq.engine.readings",
    "stecq.examples": "stecq.engine.scenes",
    "stecq.listing": "stecq.engine.game",
    "stecq.bots": "stecq.analysis.bots",
    "stecq.comparison": "stecq.analysis.comparison",
    "stecq.simulation": "stecq.analysis.simulation",
    "stecq.solver": "stecq.analysis.solver",
    "stecq.search": "stecq.analysis.without_kit",
    "stecq.unseen": "stecq.analysis.without_kit",
}


class Forwarder:
    """An importer that gives a moved module, or one inside it, under its old name as well."""

    def __init__(self, moved: dict[str, str]) -> None:
        self.moved = moved

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        for old, new in self.moved.items():
            if f"{name}.".startswith(f"{old}."):
                return ModuleSpec(name, self, loader_state=new + name.removeprefix(old))  # type: ignore[arg-type]
        return None

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        # An import gives whatever stands in `sys.modules` once the module has run.
        assert module.__spec__
        old, new = module.__name__, module.__spec__.loader_state
        sys.modules[old] = import_module(new)
        # Importing one of these afresh would overwrite a function of its name in the package.
        for name in [name for name in sys.modules if name.startswith(f"{new}.")]:
            sys.modules[old + name.removeprefix(new)] = sys.modules[name]


def forward(moved: dict[str, str]) -> None:
    """Make each old name import its new module."""
    sys.meta_path.insert(0, Forwarder(moved))
