"""Old Her: four cards each, exchanged for the stronger combination.

| Move | Meaning |
|---|---|
| a card | Dealt or turned up by chance; offered by the non-dealer; given in return by the dealer |
| `show` | Call for the cards to be shown |
| `keep`, `draw` | The dealer keeps the card that he got, or goes to the stock instead |
| `go-on` | The dealer is not yet satisfied |
| `exchange` | Propose an exchange, when `giving=blind` |
| `ask 5s` | Name the card wanted, when `giving=named` |

The set-up has one field, `dealer`.
"""

from stecq.kit import listing

from . import rules
from .bots import OldHerBots
from .flow import OldHer

LISTING = listing(
    "old-her",
    __name__,
    title="Old Her",
    entry="her",
    order=20,
    summary="Four cards each. Trade them one by one for three of a suit or three of a kind.",
    rules=rules,
    flow=OldHer,
    bots=OldHerBots,
)
