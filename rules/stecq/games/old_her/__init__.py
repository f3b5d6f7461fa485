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

from stecq.engine.game import Listing

from . import decisions, rules
from .flow import OldHer

LISTING = Listing(
    name="old-her",
    title="Old Her",
    entry="her",
    order=20,
    summary="Four cards each. Trade them one by one for three of a suit or three of a kind.",
    package=__name__,
    modules=(rules,),
    seats=lambda players: players == 2,
    seats_passage=decisions.TWO_PLAYERS.passage,
    flow=OldHer,
    decisions=decisions.DECISIONS,
    readings=decisions.READINGS,
    rulesets=decisions.RULESETS,
)
