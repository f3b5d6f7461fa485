"""Romestecq: five tricks, and points for the pairs that a player leads from.

Seat numbers rise to the right, the way that play runs.

| Move | Meaning |
|---|---|
| `Qs` | Play this card; for chance, draw or deal it |
| `announce rome Qs Qd` | Announce a `triche`, `double-ningre`, `village`, `double-rome` or `rome` |
| `dealer 1` | Name the first dealer: a proposal or its answer for two, an appointment for six |
| `cut`, `shuffle` | Chance cuts the pack, or gathers it for the next deal |

An announcement is followed by one of its cards. With `penalties=on` there are offences too, each
naming its seat: `misdeal 0`, `out-of-turn 2`, `revoke 1 Ah`, `false-announcement 0 triche` and
`wrong-count 1`.

| Set-up field | Meaning | Default |
|---|---|---|
| `dealer` | Who deals now | None: the first dealer is found by the entry's rule |
| `first_dealer` | Who dealt first, which fixes the sides for four | 0 |
| `scores` | Each seat's points; partners' are added together | 0 each |
| `deals` | How many deals have been played | 0 |
"""

from stecq.kit import listing

from . import rules
from .bots import RomestecqBots
from .offences import Romestecq

LISTING = listing(
    "romestecq",
    __name__,
    title="Romestecq",
    entry="romestecq",
    order=30,
    summary="Five cards each. Win the lead, announce your pairs, and take the last trick.",
    rules=rules,
    flow=Romestecq,
    bots=RomestecqBots,
)
