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

from stecq.engine.game import Listing

from . import decisions, rules
from .cuckoo import decisions as cuckoo_decisions
from .cuckoo import rules as cuckoo_rules
from .cuckoo.flow import Cuckoo
from .flow import Her

LISTING = Listing(
    name="her",
    title="Her",
    entry="her",
    order=10,
    summary="One card each. Keep it or change it, and hope to hold the higher.",
    package=__name__,
    modules=(rules, cuckoo_rules),
    seats=lambda players: rules.enough_players(players) and cuckoo_rules.room_for(players),
    seats_passage="her.players",
    flow=lambda game, players, readings: (Her if players == 2 else Cuckoo)(game, players, readings),
    decisions=decisions.DECISIONS + cuckoo_decisions.DECISIONS,
    readings=decisions.READINGS + cuckoo_decisions.READINGS,
    rulesets=decisions.RULESETS,
)
