"""The offences that can be committed when penalties are on, and what they cost."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from stecq.engine.cards import CARDS
from stecq.engine.protocol import Offence

from . import dealing, rules, rulings, tricks
from .positions import PLAYING, Dealing, Playing, Position, Step

if TYPE_CHECKING:
    from .flow import Romestecq


def possible(game: "Romestecq", position: Position) -> Iterator[Offence]:
    """List what each seat could do wrong now."""
    if isinstance(position, Dealing):
        yield _misdeal(position.setting.dealer)
    seat = position.turn
    if not isinstance(position, Playing) or seat is None or seat < 0:
        return
    if not (position.past or position.trick or position.calls):
        yield _misdeal(position.deal.setting.dealer)
    for other in game.rounds[seat][1:]:
        if position.hands[other]:
            yield Offence(other, f"out-of-turn {other}", "Play out of turn")
    hand = position.hands[seat]
    for card in hand:
        if card not in rules.playable(hand, position.trick):
            yield Offence(seat, f"revoke {seat} {card}", f"Revoke with the {card.name}")
    if position.phase == PLAYING and rules.may_announce(
        not position.trick, game.readings["announce"]
    ):
        held = {claim.name for claim in game.announcer.held(position, seat)}
        for kind in game.announcer.values:
            if kind not in held:
                move = f"false-announcement {seat} {kind}"
                yield Offence(seat, move, f"Announce a {kind} falsely")
    yield Offence(seat, f"wrong-count {seat}", "Play with the wrong number of cards")


def commit(game: "Romestecq", position: Dealing | Playing, move: str) -> Step:
    """Take the points, or the game, from the offender's side."""
    offence, number, *details = move.split()
    seat = int(number)
    if isinstance(position, Dealing):
        position = dealing.picked_up(game, position)
    if offence == "misdeal":  # The hands are void, and so is whatever they hold.
        position = position._replace(deal=position.deal._replace(claims=((),) * game.players))
    setting = position.deal.setting
    side, cost = setting.side_of[seat], rules.penalty(offence)
    told = rulings.OFFENDED[offence](seat, *(CARDS.get(word, word) for word in details))
    if isinstance(cost, str):
        others = [other for other in setting.sides if other != side]
        winners = rules.winners_by_forfeit(others, position.scores)
        events = told, rulings.FORFEITED(seat, side), rulings.WON_BY_FORFEIT(None, winners)
        return tricks.end_game(position, winners, events)
    scores = tuple(old - cost if s == seat else old for s, old in enumerate(position.scores))
    after, fined = position._replace(scores=scores), (told, rulings.FINED(seat, side, cost))
    return tricks.end_deal(after, fined) if offence == "misdeal" else (after, fined)


def _misdeal(dealer: int) -> Offence:
    return Offence(dealer, f"misdeal {dealer}", "Misdeal")
