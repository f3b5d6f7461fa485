"""The auction: bids, refunds, and the sale of the widow."""

from functools import cache
from typing import TYPE_CHECKING

from stecq.engine.protocol import Limit

from . import bank, rules, rulings, show
from .decisions import LARGEST_PURSE
from .position import BIDDING, PASS, Events, Position, Sale, Step, put

if TYPE_CHECKING:
    from .flow import Auction


def bid(amount: int) -> str:
    """Write a bid as a move."""
    return f"bid {amount}"


@cache
def _every_bid() -> tuple[str, ...]:
    return tuple(map(bid, range(LARGEST_PURSE + 1)))


def limits(sale: Sale, seat: int) -> tuple[Limit, Limit]:
    """A bid must be within the purse, and above the last."""
    bids, beyond = _every_bid(), rules.highest_bid(sale.purses[seat]) + 1
    lowest = rules.lowest_bid(sale.standing_bid)
    return (
        ((PASS,) + bids[min(1, lowest) : beyond], rulings.BEYOND_PURSE),  # noqa: RUF005
        ((PASS,) + bids[lowest:beyond], rulings.TOO_LOW),  # noqa: RUF005
    )


def speak(game: "Auction", position: Position, seat: int, move: str) -> Step:
    """Take a bid or a silence, and ask the next player unless that closes the auction."""
    sale = position.sale
    if move == PASS:
        sale = Sale(sale.purses, sale.bank, sale.bids, sale.standing_bid, sale.silences + 1)
        events = (rulings.SILENT(seat),)
    else:
        sale = _paid(sale, seat, int(move.removeprefix("bid ")))
        events = (rulings.BID(seat, sale.standing_bid, sale.bank),)
    turn = game.after[seat][0]
    after = Position(
        BIDDING, turn, position.deal, sale, position.hands, position.widow, position.stock
    )
    if not rules.auction_closed(sale.silences, sale.standing_bid, game.players):
        return after, events
    return (_sell if any(sale.bids) else _pass_in)(game, after, events)


def _paid(sale: Sale, seat: int, amount: int) -> Sale:
    purse, in_bank = rules.pay(amount, sale.purses[seat], sale.bank)
    bids = put(sale.bids, seat, (*sale.bids[seat], amount))
    return Sale(put(sale.purses, seat, purse), in_bank, bids, amount)


def _sell(game: "Auction", position: Position, events: Events) -> Step:
    purses, in_bank, bids, standing_bid, _ = position.sale
    taker = rules.highest_bidder(bids)
    events += rulings.CLOSED(None), rulings.SOLD(taker, standing_bid)
    for seat in game.after[taker]:
        if seat != taker and (own := bids[seat]):
            refund = rules.refund(own)
            purses, in_bank = put(purses, seat, purses[seat] + refund), in_bank - refund
            events += (rulings.REFUNDED(seat, refund, sum(own), len(own), own[0]),)
    return show.take_widow(position, Sale(purses, in_bank, bids, standing_bid), taker, events)


def _pass_in(game: "Auction", position: Position, events: Events) -> Step:
    dealer, sale, no_bid = position.deal.dealer, position.sale, game.readings["no_bid"]
    price = rules.forced_bid(dealer, sale.purses, no_bid)
    if price is None and no_bid == "redeal":
        return bank.end_deal(game, position, position.deal, (*events, rulings.THROWN_IN(None)))
    if price is None:
        return show.show(game, position, (*events, rulings.UNSOLD(None)))
    if not price:
        return show.take_widow(position, sale, dealer, (*events, rulings.FREE(dealer)))
    events += (rulings.FORCED(dealer, price),)
    return show.take_widow(position, _paid(sale, dealer, price), dealer, events)
