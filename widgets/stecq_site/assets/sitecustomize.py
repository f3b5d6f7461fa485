"""Runs inside Pyodide before anything else, and spares it imports that play never needs.

Pyodide starts by importing an event loop and a package installer, which take as long as all the
rest. While it starts, each is a stand-in that has the few names asked of it. Code that still holds
one later, and asks it for another name, gets the real module's.
"""

import gc
import site
import sys
from collections import UserString
from types import ModuleType


class StandIn(ModuleType):
    def __getattr__(self, name: str) -> object:
        if name.startswith("__"):  # The import system's own questions.
            raise AttributeError(name)
        withdraw_stand_ins()
        __import__(self.__name__)
        return getattr(sys.modules[self.__name__], name)


def stand_in(name: str, **known: object) -> StandIn:
    module = sys.modules[name] = StandIn(name)
    vars(module).update(known)
    return module


def withdraw_stand_ins() -> None:
    for name, module in list(sys.modules.items()):
        if type(module) is StandIn:
            del sys.modules[name]


def finish_starting() -> None:
    """From here on every import is real, and garbage is collected."""
    withdraw_stand_ins()
    gc.freeze()  # What starting made lives for ever, and need not be looked at again.
    gc.enable()


gc.disable()
stand_in("asyncio")
stand_in("importlib.resources", abc=stand_in("importlib.resources.abc"))
stand_in("pyodide.webloop", _initialize_event_loop=lambda: None)
stand_in(
    "pyodide._package_loader",
    SITE_PACKAGES=UserString(site.getsitepackages()[0]),  # Its script wants objects, not strings.
    DSO_DIR=UserString("/usr/lib"),
    init_loaded_packages=lambda: None,
)
