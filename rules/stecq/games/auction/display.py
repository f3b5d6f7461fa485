"""What a table shows of Lunev's Auction: zones, facts and prompts."""

from typing import TYPE_CHECKING

from stecq.engine.cards import Cards, suit_name
from stecq.engine.events import tell
from stecq.engine.protocol import BETWEEN_DEALS, DEALING
from stecq.engine.zones import EVERYONE, NOBODY, Fact, Zone

from . import rules
from .position import (
    BIDDING,
    CALL,
    CALLING,
    CHALLENGING,
    CHOOSING,
    DISCARDING,
    PASS,
    TRICKS,
    Position,
)

if TYPE_CHECKING:
    from .flow import Auction

LABELS: dict[tuple[str, str], str] = {
    (BIDDING, PASS): "Stay silent",
    (CALLING, CALL): "Call a re-contest",
    (CHALLENGING, CALL): "Call a second re-contest",
}
_SUITS = "♠♥♣♦"  # Black and red by turns.


def zones(game: "Auction", position: Position) -> list[Zone]:
    """Give the hands, and whatever else lies on the table at this stage."""
    deal = position.deal
    found = [_hand(game, position, seat) for seat in game.seats]
    if position.stock:
        found.append(Zone("stock", "Pack", position.stock, layout="pile"))
    if deal.trump:
        found.append(Zone("aside", "Trumps", deal.aside, seen_by=EVERYONE))
    else:
        found.append(Zone("aside", "Laid aside", deal.aside))
    if deal.taker is None:
        found.append(Zone("widow", "Widow", position.widow))
    elif position.phase == DISCARDING:
        found.append(Zone("discards", "Discards", position.widow, seen_by=(deal.taker,)))
    else:
        found.append(Zone("discards", "Discards", position.widow, layout="pile"))
    return found + _contested(game, position) if deal.trump else found


def _describe(game: "Auction", cards: Cards) -> str:
    """Say what runs these cards make, and what they are worth."""
    runs, points = game.count(cards)
    return tell("{0}: {1:point}", facts=(runs, points)) if runs else "No run"


def _in_runs(game: "Auction", cards: Cards) -> Cards:
    return tuple(card for run in game.combinations_in(cards) for card in run.cards)


def _by_suit(game: "Auction", cards: Cards) -> Cards:
    return tuple(sorted(game.by_rank(cards), key=lambda card: _SUITS.index(card.suit)))


def _hand(game: "Auction", position: Position, seat: int) -> Zone:
    """Sort by rank while runs matter, and by suit once there are tricks to play."""
    hand, seen_by = position.hands[seat], EVERYONE if position.deal.shown else (seat,)
    if position.deal.trump or not hand:
        return Zone("hand", "Hand", _by_suit(game, hand), seat, seen_by)
    caption, marked = _describe(game, hand), _in_runs(game, hand)
    return Zone("hand", "Hand", game.by_rank(hand), seat, seen_by, caption=caption, marked=marked)


def _contested(game: "Auction", position: Position) -> list[Zone]:
    """Give the trick and the other cards of a re-contest, which lie open once it is decided."""
    deal, played, spare = position.deal, position.played, position.spare
    if position.phase == CHOOSING:
        return [Zone("twenty", "The twenty", _by_suit(game, spare), seen_by=(position.turn or 0,))]
    trick = _trick(position)
    gone = played[: len(played) - len(trick.cards)]
    if position.phase == TRICKS:
        piles = [Zone("played", "Played", gone, layout="pile")]
        if spare:
            piles.append(Zone("twenty", "Not picked", spare, seen_by=NOBODY, layout="pile"))
        return [trick, *piles]
    prize, rest = rules.cards_scored(deal.held, deal.contenders), game.by_rank(gone + spare)
    caption = f"With the last trick, {len(prize)} cards. {_describe(game, prize)}"
    marked = tuple(card for card in _in_runs(game, prize) if card in rest)
    return [trick, Zone("played", "Won", rest, None, EVERYONE, caption=caption, marked=marked)]


def _trick(position: Position) -> Zone:
    played, takers, pair = position.played, position.takers, position.deal.pair
    cards = played[-1:] if len(played) % 2 else played[-2:]
    finished = len(cards) == 2
    leader = (pair[0], *takers)[-2 if finished else -1]
    seats = (pair if leader == pair[0] else pair[::-1])[: len(cards)]
    marked = (cards[seats.index(takers[-1])],) if finished else ()
    return Zone("trick", "Trick", cards, None, EVERYONE, "trick", played_by=seats, marked=marked)


def facts(game: "Auction", position: Position) -> list[Fact]:
    """Give the money, the scores and the roles."""
    deal, sale = position.deal, position.sale
    found = [
        Fact("Bank", sale.bank),
        Fact("Standing bid" if deal.taker is None else "Winning bid", sale.standing_bid or "none"),
        Fact("Trumps", f"{deal.trump} {suit_name(deal.trump)}" if deal.trump else "not turned"),
        Fact("Dealer", seat=deal.dealer),
    ]
    for seat in game.seats:
        found += [Fact("Score", deal.scores[seat], seat), Fact("Purse", sale.purses[seat], seat)]
        if position.phase == BIDDING and sale.bids[seat]:
            found.append(Fact("Has bid", ", ".join(map(str, sale.bids[seat])), seat))
        if seat == deal.taker:
            found.append(Fact("Took the widow", seat=seat))
        if seat == deal.taker and position.phase in (CALLING, TRICKS) and not deal.twenty:
            found.append(Fact("Declared", ", ".join(deal.declared) or "no run", seat))
        if seat == deal.victor and position.phase != TRICKS:
            found.append(Fact("Took the last trick", seat=seat))
        if position.phase in (TRICKS, CHOOSING) and seat not in deal.pair:
            found.append(Fact("Sitting out", seat=seat))
    return found


def prompt(game: "Auction", position: Position) -> str:
    """Tell the seat whose turn it is what to do, and what hangs on it."""
    phase, deal, seat = position.phase, position.deal, position.turn or 0
    if phase == DEALING:
        return "Deal the next card." if deal.aside else "Draw the card to be laid aside."
    if phase == BIDDING:
        lowest = rules.lowest_bid(position.sale.standing_bid)
        if lowest > rules.highest_bid(position.sale.purses[seat]):
            return f"Your purse cannot pay a bid of {lowest}: you must stay silent."
        return f"Bid {lowest} or more for the widow, or stay silent. Every bid is paid in full."
    if phase == DISCARDING:
        return f"Discard a card ({len(position.widow) + 1} of 5)."
    if phase == CALLING:
        return "Pass, to let all score their runs; or call, to play the taker for both hands."
    if phase == CHALLENGING:
        stake = tell("{0:point}", facts=(game.count(deal.twenty)[1],))
        return f"Pass, and the winner scores {stake}; or call, to play for all thirty cards."
    if phase == CHOOSING:
        return f"Pick a card to play with ({len(position.hands[seat]) + 1} of 10)."
    if phase == TRICKS:
        return _trick_prompt(position, seat)
    return "Shuffle for the next deal." if phase == BETWEEN_DEALS else ""


def _trick_prompt(position: Position, seat: int) -> str:
    hand = position.hands[seat]
    aim = "Only the last trick counts." if hand[1:] else "This is the trick that counts."
    if not len(position.played) % 2:
        return f"Lead a card. {aim}"
    suit = position.played[-1].suit
    if any(card.suit == suit for card in hand):
        return f"Follow with one of your {suit_name(suit)}. {aim}"
    return f"You have no {suit_name(suit)}: play another suit. {aim}"
