"""Lunev's Auction: bid for the widow, show your runs, or play for the last trick.

| Move | Means |
|---|---|
| `bid 7` | Bid that sum, and pay it |
| `pass` | Stay silent in the auction, or decline a re-contest |
| `call` | Call a re-contest, the first or the second |
| `Qs` | Discard that card, play it, or choose it from the twenty: one card a move |
| `shuffle` | Chance gathers up a finished deal |

Chance deals a card a move: the card laid aside, five to the widow, then round the table from the
dealer's left.

| Set-up field | Holds | Default |
|---|---|---|
| `dealer` | A seat | 0 |
| `scores` | Three scores | 0 each |
| `purses` | Three sums, up to 10,000 each | The reading `purse` |
| `bank` | A sum | 0 |
| `deals` | The deals already played | 0 |

A seat's profit is its purse less the reading `purse`, whatever the set-up.
"""

from stecq.engine.game import Listing

from . import decisions, rules
from .flow import Auction

LISTING = Listing(
    name="auction",
    title="Lunev's Auction",
    entry="auction",
    order=40,
    summary="Bid money for the widow, then show your runs or stake them all on the last trick.",
    package=__name__,
    modules=(rules,),
    seats=lambda players: rules.can_play(players),  # noqa: PLW0108 (an edit rebinds the name)
    seats_passage="auction.players",
    flow=Auction,
    decisions=decisions.DECISIONS,
    readings=decisions.READINGS,
    rulesets=decisions.RULESETS,
)
