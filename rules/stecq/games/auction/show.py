"""The widow, the discard, the taker's declaration, and the show."""

from typing import TYPE_CHECKING

from stecq.engine.cards import Card, without

from . import bank, rules, rulings
from .position import CALLING, DISCARDING, Events, Position, Sale, Step, put

if TYPE_CHECKING:
    from .flow import Auction


def take_widow(position: Position, sale: Sale, taker: int, events: Events) -> Step:
    """Add the widow to the taker's hand."""
    hands = put(position.hands, taker, position.hands[taker] + position.widow)
    deal = position.deal._replace(taker=taker)
    after = Position(DISCARDING, taker, deal, sale, hands, (), position.stock)
    return after, (*events, rulings.TOOK_WIDOW(taker, position.widow, seen_by=(taker,)))


def discard(game: "Auction", position: Position, seat: int, card: Card) -> Step:
    """Lay one card away. After the last, the taker declares his runs."""
    hand, discards = without(position.hands[seat], card), (*position.widow, card)
    phase, turn, deal = DISCARDING, seat, position.deal
    events: Events = (rulings.DISCARDED(seat, card, seen_by=(seat,)),)
    if not rules.must_discard(len(discards)):
        runs, points = game.count(hand)
        phase, turn, deal = CALLING, game.after[seat][0], deal._replace(declared=runs)
        events += ((rulings.DECLARED if runs else rulings.DECLARED_NONE)(seat, runs, points),)
    hands = put(position.hands, seat, hand)
    return Position(phase, turn, deal, position.sale, hands, discards, position.stock), events


def show(game: "Auction", position: Position, events: Events) -> Step:
    """Lay the hands open, and let each score his own."""
    scores = list(position.deal.scores)
    for seat in bank.counting_order(game, position.deal):
        hand = game.by_rank(position.hands[seat])
        runs, points = game.count(hand)
        scores[seat] += points
        events += ((rulings.SHOWED if runs else rulings.SHOWED_NONE)(seat, runs, points, hand),)
    deal = position.deal._replace(scores=tuple(scores), shown=True)
    return bank.end_deal(game, position, deal, events)
