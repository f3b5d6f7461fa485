"""The two re-contests: calling them, picking ten of twenty, and the tricks."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from stecq.engine.cards import Card, without
from stecq.engine.protocol import Limit

from . import bank, rules, rulings, show
from .position import (
    CALL,
    CHALLENGING,
    CHOOSING,
    PASS,
    TRICKS,
    Events,
    Position,
    Step,
    from_fields,
    put,
)

if TYPE_CHECKING:
    from .flow import Auction

_led, _played = rulings.LED.alone(), rulings.PLAYED.alone()
_took, _trumped = rulings.TOOK_TRICK.alone(), rulings.TRUMPED.alone()
_chose = rulings.CHOSE.alone(secret=True)


def answer(game: "Auction", position: Position, seat: int, move: str) -> Step:
    """Take an opponent's answer to the declaration."""
    deal = position.deal
    taker, answers, turn = deal.taker or 0, (*deal.answers, move), game.after[seat][0]
    events = (rulings.CALLED(seat, taker) if move == CALL else rulings.PASSED(seat),)
    if rules.is_shown(answers):
        after = position._replace(turn=turn, deal=deal._replace(answers=answers))
        return show.show(game, after, events) if turn == taker else (after, events)
    pair, trump = rules.contestants(taker, seat), rules.trump_suit(deal.aside[0])
    hands = position.hands
    deal = deal._replace(answers=answers, trump=trump, contenders=pair, pair=pair, held=hands)
    after = Position(TRICKS, pair[0], deal, position.sale, hands, position.widow, position.stock)
    return after, (*events, rulings.TURNED(None, deal.aside[0], trump))


def limits(game: "Auction", position: Position, seat: int) -> Sequence[Limit]:
    """Lead any card; answer as the rules of following allow."""
    hand, played = position.hands[seat], position.played
    if not len(played) % 2:
        return ((hand, rulings.NOT_HELD),)
    following = rules.playable(hand, played[-1])
    return (
        (hand, rulings.NOT_HELD),
        (following, rulings.MUST_FOLLOW),
        (
            rules.after_duty_to_trump(following, position.deal.trump, game.trumps),
            rulings.MUST_TRUMP,
        ),
    )


def play(game: "Auction", position: Position, seat: int, card: Card) -> Step:
    """Lead a card, or answer one and settle the trick."""
    _phase, _turn, deal, sale, hands, widow, stock, spare, played, takers = position
    one, other = deal.pair
    rival = other if seat == one else one
    hands = put(hands, seat, without(hands[seat], card))
    played += (card,)
    if len(played) % 2:
        after = from_fields((TRICKS, rival, deal, sale, hands, widow, stock, spare, played, takers))
        return after, _led(seat, card)
    led = played[-2]
    if rules.beats(card, led, deal.trump, game.trumps):
        taker, taken = seat, (_took if card.suit == led.suit else _trumped)(seat, card)
    else:
        taker, taken = rival, _took(rival, led)
    takers += (taker,)
    after = from_fields((TRICKS, taker, deal, sale, hands, widow, stock, spare, played, takers))
    events = _played(seat, card) + taken
    return (after, events) if hands[one] and hands[other] else _decide(game, after, events)


def _decide(game: "Auction", position: Position, events: Events) -> Step:
    deal, takers = position.deal, position.takers
    victor = rules.contest_winner(takers)
    ruling = rulings.WON_SECOND if deal.twenty else rulings.WON_FIRST
    events += (ruling(victor, takers.count(victor), len(takers)),)
    deal = deal._replace(victor=victor, twenty=deal.twenty or position.played)
    third = rules.may_challenge(game.seats, deal.contenders)
    after = Position(CHALLENGING, third, deal, *position[3:])
    return _score(game, after, events) if third is None else (after, events)


def challenge(game: "Auction", position: Position, seat: int, move: str) -> Step:
    """Let the third player pass, or call a second re-contest."""
    if move == PASS:
        return _score(game, position, (rulings.LET_STAND(seat),))
    deal, victor = position.deal, position.deal.victor or 0
    pair = rules.second_contestants(victor, seat, game.readings["second_lead"])
    deal = deal._replace(contenders=(*deal.contenders, seat), pair=pair)
    sale, hands, widow, stock = position[3:7]
    after = Position(CHOOSING, victor, deal, sale, hands, widow, stock, deal.twenty)
    return after, (rulings.CALLED_SECOND(seat, victor),)


def choose(game: "Auction", position: Position, seat: int, card: Card) -> Step:
    """Move one of the twenty to the first victor's hand."""
    phase, turn, deal, sale, hands, widow, stock, spare, _played, _takers = position
    hands, spare = put(hands, seat, (*hands[seat], card)), without(spare, card)
    events = _chose(seat, card)
    if not (spare and rules.must_choose(len(hands[seat]))):
        phase, turn = TRICKS, deal.pair[0]
        events += (rulings.SECOND_LEAD(turn),)
    return from_fields((phase, turn, deal, sale, hands, widow, stock, spare, (), ())), events


def _score(game: "Auction", position: Position, events: Events) -> Step:
    deal, victor = position.deal, position.deal.victor or 0
    cards = rules.cards_scored(deal.held, deal.contenders)
    runs, points = game.count(cards)
    deal = deal._replace(scores=put(deal.scores, victor, deal.scores[victor] + points))
    events += (rulings.SCORED(victor, runs, points, len(cards)),)
    return bank.end_deal(game, position, deal, events)
