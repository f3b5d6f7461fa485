"""The computer's play in Lunev's Auction."""

from collections.abc import Iterator, Sequence
from math import exp
from random import Random
from typing import Any

from stecq.engine.cards import Card, Cards
from stecq.engine.protocol import View
from stecq.engine.views import revived
from stecq.kit.search import play_out

from . import rules
from .bidding import bid
from .endgame import Solver
from .flow import Auction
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
    Sight,
    Standing,
)
from .sampling import Evidence

PLAY_OUTS = 120
"""How many deals `strong` plays out to weigh a bid or a call."""

DEALS = 32
LEADS = 12_000
"""In a re-contest `strong` imagines up to `DEALS` deals, and stops once it has tried `LEADS`."""

EXACT = 8
"""From hands of this size down, every imagined deal is solved exactly."""

PRIZE = 12
"""What winning is worth to `strong`, in money, beyond the bank as it stands."""

LEAD = 17
"""A lead of so many points makes a player about e times as likely to win as his rival."""


def rules_of_thumb(game: Auction) -> tuple[str, ...]:
    """State what `simple` does."""
    return (
        "Raise by one, as long as your bids in the deal come to at most 3 and a tenth of the bank.",
        "Discard your lowest card that is in no run, or else your lowest.",
        "Call a re-contest, unless your own runs would make game.",
        "Call a second one only if the twenty cards would end the game.",
        "From the twenty, pick the trumps and then the highest cards.",
        "With three trumps or more, lead the lowest. Otherwise play low, and save trumps.",
    )


def simple(game: Auction, sight: Sight, moves: Sequence[Any], rng: Random) -> str:
    """Follow the rules of thumb."""
    if sight.phase == BIDDING:
        lowest = rules.lowest_bid(sight.standing_bid)
        cheap = sum(sight.bids[sight.seat]) + lowest <= 3 + sight.bank // 10
        return bid(lowest) if cheap and bid(lowest) in moves else PASS
    if sight.phase == CALLING:
        return PASS if _would_make_game(game, sight.scores[sight.seat], sight.hand) else CALL
    if sight.phase == CHALLENGING:
        victors_score = sight.scores[sight.victor or 0]
        return CALL if _would_make_game(game, victors_score, sight.twenty) else PASS
    return _simple_card(game, sight, moves)


def _would_make_game(game: Auction, score: int, cards: Cards) -> bool:
    return rules.has_made_game(score + game.count(cards)[1])


def _simple_card(game: Auction, sight: Sight, cards: Sequence[Card]) -> Card:
    height = game.heights.__getitem__
    if sight.phase == DISCARDING:
        in_runs = _in_runs(game, sight.hand)
        return min([card for card in cards if card not in in_runs] or cards, key=height)
    trumps = [card for card in cards if card.suit == sight.trump]
    if sight.phase == CHOOSING:
        return max(trumps or cards, key=height)
    if sight.led is None and len(trumps) >= 3:
        return min(trumps, key=height)
    return min([card for card in cards if card.suit != sight.trump] or cards, key=height)


def _in_runs(game: Auction, hand: Cards) -> set[Card]:
    return {card for run, _ in rules.scored_runs(hand, game.readings["duplicates"]) for card in run}


def strong(game: Auction, view: View, rng: Random) -> str:
    """Weigh bids and calls in money, and cards by how often they win the last trick."""
    sight = Sight(**revived(view["sight"]))
    moves = revived(view["moves"])
    if sight.phase == DISCARDING:
        return _discard(game, sight.hand)
    by_thumb = simple(game, sight, moves, rng)
    if sight.phase == CHOOSING:
        return by_thumb
    if sight.phase == BIDDING:
        moves = [move for move in _bids_to_weigh(sight) if move in moves]
    totals = dict.fromkeys((by_thumb, *moves), 0.0)  # A tie goes to the rule of thumb.
    deals = _imagined(game, view, rng)
    if sight.phase == TRICKS:
        _weigh_cards(game, sight, deals, totals, rng)
    else:
        for _ in range(PLAY_OUTS // len(totals)):
            position = next(deals)
            for move in totals:
                ending = play_out(game, game.step(position, move)[0], rng)
                totals[move] += _worth(ending, sight.seat)
    return max(totals, key=totals.__getitem__)


def _imagined(game: Auction, view: View, rng: Random) -> Iterator[Position]:
    """Give deal after deal that agrees with the view."""
    evidence = Evidence(game, view)
    opening = game.opening(Standing(**revived(view["standing"])))
    while True:
        position = opening
        for move in evidence.imagine(rng):
            position = game.step(position, move)[0]
        yield position


def _bids_to_weigh(sight: Sight) -> list[str]:
    """Silence, the least raise, and a jump that may end the auction at one payment."""
    lowest = rules.lowest_bid(sight.standing_bid)
    return [PASS, bid(lowest), bid(lowest + 2 + sight.bank // 10)]


def _worth(ending: Position, seat: int) -> float:
    """Value a finished deal: the purse, and the chance of the bank."""
    deal, sale = ending.deal, ending.sale
    if ending.turn is None:
        chance = (seat in deal.winners) / max(1, len(deal.winners))
    else:
        odds = [exp((score - max(deal.scores)) / LEAD) for score in deal.scores]
        chance = odds[seat] / sum(odds)
    return sale.purses[seat] + chance * (sale.bank + PRIZE)


def _discard(game: Auction, hand: Cards) -> Card:
    """Expect a re-contest: keep high cards in every suit, since any may turn out to be trumps."""
    in_runs = _in_runs(game, hand)

    def use(card: Card) -> int:
        length = sum(other.suit == card.suit for other in hand)
        return game.heights[card] - 2 * length + (card in in_runs)

    return min(hand, key=use)


def _weigh_cards(
    game: Auction, sight: Sight, deals: Iterator[Position], totals: dict[Any, float], rng: Random
) -> None:
    solver = Solver(game, sight.trump)
    for _ in range(DEALS):
        position = next(deals)
        for card in totals:
            after = game.step(position, card)[0]
            while after.phase == TRICKS and not _solvable(after):
                seat, cards = after.turn or 0, game.legal(after)
                after = game.step(after, simple(game, game.sight(after, seat), cards, rng))[0]
            totals[card] += solver.victor(after) == sight.seat
        if solver.effort > LEADS:
            break


def _solvable(position: Position) -> bool:
    return len(position.hands[position.turn or 0]) <= EXACT
