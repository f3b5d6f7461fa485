"""The play of the tricks, and their scoring."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from stecq.engine.cards import Card, Cards, without
from stecq.engine.events import Event, Seats
from stecq.engine.protocol import BETWEEN_DEALS, CHANCE, Limit, maker

from . import rules, rulings
from .positions import ANNOUNCED, OVER, PLAYING, Call, Playing, Step, Trick

if TYPE_CHECKING:
    from .flow import Romestecq

_playing, _trick = maker(Playing), maker(Trick)
_led, _followed = rulings.LED.alone(), rulings.FOLLOWED.alone()
_threw, _took = rulings.THREW.alone(), rulings.TOOK.alone()


def legal(game: "Romestecq", position: Playing, seat: int) -> tuple[str, ...]:
    """Give the cards that a seat may play, then the announcements that it may make."""
    playable = rules.playable(position.hands[seat], position.trick)
    if not position.deal.claims[seat]:
        return playable
    if position.phase == ANNOUNCED:
        return rules.announcing_cards(playable, position.calls[-1].claim.cards)
    ready = game.announcer.sieve(position, seat, playable)[-1][0]
    return (*playable, *[claim.move for claim in ready]) if ready else playable


def limits(game: "Romestecq", position: Playing, seat: int) -> Sequence[Limit]:
    """Set out all that a seat might try, and the steps by which `legal` rules the rest out."""
    hand, deal = position.hands[seat], position.deal
    playable = rules.playable(hand, position.trick)
    in_reach = set(hand)
    true = [claim.move for claim in deal.claims[seat] if in_reach.intersection(claim.cards)]
    wrong = game.announcer.mistakes(hand)
    found: list[Limit] = [((*hand, *true, *wrong), rulings.NOT_YOURS)]
    for kind, ruling in rulings.NOT_A.items():
        found.append(([move for move in found[-1][0] if wrong.get(move) != kind], ruling))
    for claims, ruling in game.announcer.sieve(position, seat, playable):
        true = [claim.move for claim in claims if claim.move in true]
        found.append(((*hand, *true), ruling))
    found.append(((*playable, *true), rulings.FOLLOW_SUIT))
    found.append((legal(game, position, seat), rulings.PLAY_FROM_IT))
    return found


def announce(position: Playing, seat: int, move: str) -> Step:
    """Note an announcement. The same seat must now play one of its cards."""
    _, _, deal, hands, leader, trick, past, calls, scores, _ = position
    claim = next(claim for claim in deal.claims[seat] if claim.move == move)
    calls = (*calls, Call(seat, len(past), claim))
    told = rulings.ANNOUNCED[claim.name](seat, claim.cards, seen_by=deal.setting.watchers[seat])
    return Playing(ANNOUNCED, seat, deal, hands, leader, trick, past, calls, scores), (told,)


def play(game: "Romestecq", position: Playing, seat: int, card: Card) -> Step:
    """Play a card, and settle the trick if it is the last."""
    _, _, deal, held, leader, trick, past, calls, scores, _ = position
    changing = [*held]
    changing[seat] = without(held[seat], card)
    hands = tuple(changing)
    if not trick:
        told = _led(seat, card)
    else:
        told = (_followed if card.suit == trick[0].suit else _threw)(seat, card)
    trick += (card,)
    seats = game.rounds[leader]
    if len(trick) < len(seats):
        turn = seats[len(trick)]
        fields = PLAYING, turn, deal, hands, leader, trick, past, calls, scores, ()
        return _playing(fields), told

    best = rules.taking_card(trick)
    taker = seats[trick.index(best)]
    due = calls and calls[-1].trick == len(past)
    past += (_trick((leader, trick, taker)),)
    after = _playing((PLAYING, taker, deal, hands, taker, (), past, calls, scores, ()))
    events = told + _took(taker, best)
    return _score(game, after, events) if due or not hands[taker] else (after, events)


def end_deal(position: Playing, events: Sequence[Event]) -> Step:
    """Leave the deal on the table for the next shuffle, unless it was the last allowed."""
    deals = position.deal.standing.deals + 1
    if rules.is_drawn(deals):
        return end_game(position, (), (*events, rulings.DRAWN(None, deals)))
    return _playing((BETWEEN_DEALS, CHANCE, *position[2:])), tuple(events)


def end_game(position: Playing, winners: Seats, events: Sequence[Event]) -> Step:
    """Stop the game where it stands."""
    over = position._replace(phase=OVER, turn=None, winners=tuple(sorted(winners)))
    return over, tuple(events)


def cards_on_table(position: Playing) -> tuple[int, Cards]:
    """Give the leader and cards of the present trick or, until the next lead, of the last."""
    if position.trick or not position.past:
        return position.leader, position.trick
    return position.past[-1].leader, position.past[-1].cards


def _score(game: "Romestecq", position: Playing, told: Sequence[Event]) -> Step:
    """Count the trick's combinations, then the stecq, stopping at the point that wins."""
    taker, side_of = position.leader, position.deal.setting.side_of
    scores, events = list(position.scores), list(told)
    winners: Seats = ()
    for seat, trick, claim in position.calls:
        if trick == len(position.past) - 1 and not winners:
            if not rules.is_beaten(side_of[seat], taker):
                points, ruling = claim.points, rulings.SCORED
            else:
                points = claim.if_beaten
                ruling = rulings.SAFE if points == claim.points else rulings.BEATEN
            scores[seat] += points
            events.append(ruling[claim.name](seat, points, claim.points))
            if rules.side_score(side_of[seat], scores) >= game.target:
                winners = side_of[seat]
    last = not position.hands[taker]
    if last and not winners:
        winners = _stecq(game, position, scores, events)
    after = _playing((*position[:8], tuple(scores), ()))
    if winners:
        won = rulings.WON(None, winners, rules.side_score(winners, scores))
        return end_game(after, winners, (*events, won))
    return end_deal(after, events) if last else (after, tuple(events))


def _stecq(game: "Romestecq", position: Playing, scores: list[int], events: list[Event]) -> Seats:
    """Add the stecq to the scores and events, and give the side that it puts out, if any."""
    taker, before = position.leader, len(events)
    winners: Seats = ()
    for side in position.deal.setting.sides:
        took, score = taker in side, rules.side_score(side, scores)
        if change := rules.stecq(took, score, game.readings["stecq"]):
            seat = taker if took else side[0]
            scores[seat] += change
            gained = change > 0
            events.append(
                rulings.STECQ(seat, change) if gained else rulings.RUBBED_OUT(seat, -change, side)
            )
            if score + change >= game.target:
                winners = winners or side
    if len(events) == before:
        events.append(rulings.NOTHING_TO_RUB(taker))
    return winners
