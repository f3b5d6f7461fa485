"""Stecq's games in OpenSpiel. Call `register()`, then `pyspiel.load_game("stecq_her")`."""

try:
    import pyspiel
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        "stecq_openspiel needs OpenSpiel. Install Stecq with its extra, stecq[openspiel].",
        name=error.name,
    ) from None

from stecq.engine import catalogue
from stecq_openspiel.game import SpielGame, game_type
from stecq_openspiel.policies import solution_policy

__all__ = ["register", "solution_policy"]


def register() -> list[str]:
    """Register every game with OpenSpiel, and give their names there. It is safe to repeat."""
    names = []
    for listing in catalogue.listings():
        kind = game_type(listing)
        if kind.short_name not in pyspiel.registered_names():
            # OpenSpiel frees what it is given after Python has shut down. A class survives that.
            maker = type(kind.short_name, (SpielGame,), {"listing": listing})
            pyspiel.register_game(kind, maker)
        names.append(kind.short_name)
    return names
