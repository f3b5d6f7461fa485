"""The cut and the deal, and the virlicque that may end the game before a card is played."""

from functools import cache
from itertools import compress
from typing import TYPE_CHECKING

from stecq.engine.cards import Card, without
from stecq.engine.events import Event, Seats
from stecq.engine.protocol import CHANCE, DEALING, maker

from . import rules, rulings, tricks
from .announcing import VIRLICQUE
from .positions import PLAYING, Deal, Dealing, Hands, Playing, Step

if TYPE_CHECKING:
    from .flow import Romestecq

_deal, _dealing, _playing = maker(Deal), maker(Dealing), maker(Playing)
_cut = rulings.CUT.alone()


def cut(game: "Romestecq", position: Dealing) -> Step:
    """Cut the pack. Chance picks each card, so the cut need move none."""
    setting = position.setting
    told = _cut(setting.cutter, setting.dealer, game.readings["packets"].replace("-", "–"))
    return _dealing((DEALING, *position[1:])), told


def deal(game: "Romestecq", position: Dealing, card: Card) -> Step:
    """Give out one card, and begin the play after the last."""
    _, _, standing, setting, stock, dealt = position
    order = setting.order
    seat = order[len(dealt)]
    dealt += (card,)
    told: tuple[Event, ...] = _dealt(seat, card, setting.watchers[seat])
    after = _dealing((DEALING, CHANCE, standing, setting, without(stock, card), dealt))
    if len(dealt) < len(order):
        return after, told
    ready = picked_up(game, after)
    if len(setting.watchers[seat]) > 1:
        told += (rulings.SHARED(None),)
    for claims in ready.deal.claims:
        for claim in claims:
            if claim.name == VIRLICQUE:
                return _show_virlicques(ready, told)
    if game.readings["first_lead"] == "right":
        told += (rulings.RIGHT_LEADS(setting.leader),)
    return ready, told


def hands(game: "Romestecq", position: Dealing) -> Hands:
    """Sort what has been dealt into hands."""
    dealt, place = position.dealt, game.place
    shares = position.setting.shares
    return tuple([tuple(sorted(compress(dealt, share), key=place)) for share in shares])


def picked_up(game: "Romestecq", position: Dealing) -> Playing:
    """Give the position before the first lead."""
    _, _, standing, setting, stock, _ = position
    held, leader = hands(game, position), setting.leader
    fixed = _deal((standing, setting, stock, held, tuple(map(game.announcer.claims, held))))
    return _playing((PLAYING, leader, fixed, held, leader, (), (), (), standing.scores, ()))


def virlicques(deal: Deal) -> dict[int, tuple[Card, ...]]:
    """Find who holds a virlicque, and its cards."""
    seats = enumerate(deal.claims)
    return {seat: c.cards for seat, claims in seats for c in claims if c.name == VIRLICQUE}


@cache
def _dealt(seat: int, card: Card, watchers: Seats) -> tuple[Event]:
    return (rulings.DEALT(seat, card, seen_by=watchers),)


def _show_virlicques(position: Playing, told: tuple[Event, ...]) -> Step:
    shown = virlicques(position.deal)
    best = rules.best_virlicque(list(shown.values()))
    holder = next(seat for seat, cards in shown.items() if cards == best)
    side = position.deal.setting.side_of[holder]
    ruling = rulings.WON_BY_VIRLICQUE if len(shown) == 1 else rulings.WON_BY_HIGHER_VIRLICQUE
    showings = (rulings.SHOWED_VIRLICQUE(seat, cards) for seat, cards in shown.items())
    return tricks.end_game(position, side, (*told, *showings, ruling(None, side)))
