"""Auction Pitch: the entry's third sense, with the rest taken from Foster's Sell Out.

| Move | Meaning |
|---|---|
| a card | Dealt by chance, or played to a trick |
| `sell`, `pitch` | The seller asks for bids, or pitches at once and must make four |
| `pass`, `bid 1` to `bid 4` | The one round of bidding |
| `accept`, `refuse` | The seller's answer to the best bid |
| `trumps hearts` | The pitcher names trumps |
| `shuffle` | Chance begins the next deal |

The set-up has `dealer`, `scores` (one number a seat) and `deal`.
"""

from stecq.kit import listing

from . import rules
from .bots import PitchBots
from .flow import Pitch

LISTING = listing(
    "pitch",
    __name__,
    title="Auction Pitch",
    entry="auction",
    order=50,
    summary="Buy the right to name trumps, then play six tricks for High, Low, Jack and Game.",
    rules=rules,
    flow=Pitch,
    bots=PitchBots,
)
