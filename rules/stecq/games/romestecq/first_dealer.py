"""Finding the first dealer: by agreement, by a draw, or by a draw and an appointment."""

from typing import TYPE_CHECKING, Any

from stecq.engine.cards import Card, without
from stecq.engine.events import Event
from stecq.engine.protocol import BETWEEN_DEALS, CHANCE

from . import rules, rulings
from .positions import CUTTING, DRAWING, NAMING, Choosing, Standing, Step

if TYPE_CHECKING:
    from .flow import Romestecq

MIDDLE = 0


def opening(game: "Romestecq", standing: Standing) -> Choosing:
    """Begin in the way that suits the number of players."""
    way = rules.way_to_find_dealer(game.players)
    seats = game.rounds[game.rounds[MIDDLE][1] if way == "draw and appoint" else 0]
    phase = {"agree": NAMING, "draw and appoint": CUTTING}.get(way, DRAWING)
    turn = 0 if phase == NAMING else CHANCE
    return Choosing(phase, turn, standing, game.pack.cards, ((),) * game.players, seats, seats)


def step(game: "Romestecq", position: Choosing, move: Any) -> Step:
    """Cut, draw a card or name a dealer."""
    if position.phase == CUTTING:
        opposite = game.rounds[MIDDLE][game.players // 2]
        return position._replace(phase=DRAWING), (rulings.CUT_FOR_DRAW(opposite, MIDDLE),)
    if position.phase == DRAWING:
        return _draw(game, position, move)
    seat, named = position.turn, int(move.split()[1])
    if any(position.drawn):
        told = rulings.CHOSE_TO_DEAL(seat) if named == seat else rulings.APPOINTED(seat, named)
        return _found(game, position, named, told)
    if position.named is None:
        asked = position._replace(turn=game.rounds[seat][1], named=named)
        return asked, (rulings.OFFERED(seat) if named == seat else rulings.PROPOSED(seat, named),)
    if named == position.named:
        return _found(game, position, named, rulings.AGREED(seat))
    return position._replace(phase=DRAWING, turn=CHANCE, named=None), (rulings.DISAGREED(seat),)


def _draw(game: "Romestecq", position: Choosing, card: Card) -> Step:
    seat, waiting = position.waiting[0], position.waiting[1:]
    drawn = tuple((*old, card) if s == seat else old for s, old in enumerate(position.drawn))
    after = position._replace(stock=without(position.stock, card), drawn=drawn, waiting=waiting)
    appoints = rules.way_to_find_dealer(game.players) == "draw and appoint"
    told = (rulings.WAS_GIVEN if appoints else rulings.DREW)(seat, card)
    if waiting:
        return after, (told,)
    rivals = rules.still_in_the_draw(after.rivals, tuple(drawn[s][-1] for s in after.rivals))
    after = after._replace(rivals=rivals, waiting=rivals)
    if len(rivals) > 1:
        if len(after.stock) < len(rivals):
            after = after._replace(stock=game.pack.cards, drawn=((),) * game.players)
        return after, (told, rulings.TIED(None, rivals))
    (winner,) = rivals
    won = rulings.WON_DRAW(winner, drawn[winner][-1])
    if appoints:
        return after._replace(phase=NAMING, turn=winner), (told, won)
    return _found(game, after, winner, told, won)


def _found(game: "Romestecq", position: Choosing, dealer: int, *events: Event) -> Step:
    sides = game.setting(dealer, dealer).sides
    ruling = rulings.PARTNERED_OF_SIX if game.players == 6 else rulings.PARTNERED
    partners = (ruling(None, side) for side in sides if len(side) > 1)
    return position._replace(phase=BETWEEN_DEALS, turn=CHANCE, named=dealer), (*events, *partners)
