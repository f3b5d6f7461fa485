"""The end of a deal, and the winning of the bank."""

from typing import TYPE_CHECKING

from stecq.engine.events import Seats
from stecq.engine.protocol import BETWEEN_DEALS, CHANCE

from . import rules, rulings
from .position import OVER, Deal, Events, Position, Step, put

if TYPE_CHECKING:
    from .flow import Auction


def counting_order(game: "Auction", deal: Deal) -> Seats:
    """Count from the taker of the widow, or without one from the dealer's left."""
    if deal.taker is None:
        return game.after[deal.dealer]
    return (deal.taker, *game.after[deal.taker][:-1])


def end_deal(game: "Auction", position: Position, deal: Deal, events: Events) -> Step:
    """Leave the scored deal on the table, and pay out the bank if the game is over."""
    scores, order = deal.scores, counting_order(game, deal)
    home = tuple(filter(lambda seat: rules.has_made_game(scores[seat]), order))
    winners = rules.winners(scores, order, game.readings["finish"]) if home else ()
    if not winners and not rules.is_drawn(deal.deals + 1):
        if home:
            level = tuple(seat for seat in home if scores[seat] == max(scores))
            events += (rulings.PLAYED_ON(None, level, max(scores)),)
        return Position(BETWEEN_DEALS, CHANCE, deal, *position[3:]), events

    sale, paid = position.sale, winners or order
    purses, shares = sale.purses, rules.shares(sale.bank, len(paid))
    ruling = rulings.SHARED if winners[1:] else rulings.WON_CLOSE if home[1:] else rulings.WON
    for seat, share in zip(paid, shares, strict=False):
        purses = put(purses, seat, purses[seat] + share)
        events += (ruling(seat, scores[seat], share),) if winners else ()
    events += () if winners else (rulings.DRAWN(None, deal.deals + 1),)
    sale = sale._replace(purses=purses, bank=sale.bank - sum(shares))
    deal = deal._replace(winners=tuple(sorted(winners)))
    return Position(OVER, None, deal, sale, *position[4:]), events
