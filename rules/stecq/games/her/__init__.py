"""Her: one card each, and the higher wins.

| Move | Meaning |
|---|---|
| a card | Dealt or drawn by chance |
| `keep` | Keep the card held |
| `swap` | Swap it with the dealer, or with the right-hand neighbour when three or more play |
| `draw` | The dealer changes it for one from the pack |
| `shuffle` | Chance begins the next deal, when three or more play |

The set-up has `dealer`; for three or more, also `lives` (one number a seat) and `deal`.
"""

from stecq.kit import listing

from . import rules
from .bots import HerBots
from .flow import Her, HerForMore

LISTING = listing(
    "her",
    __name__,
    title="Her",
    entry="her",
    order=10,
    summary="One card each. Keep it or change it, and hope to hold the higher.",
    rules=rules,
    flow=lambda game, players, readings: (Her if players == 2 else HerForMore)(
        game, players, readings
    ),
    bots=HerBots,
)
