"""The computer's play in Old Her."""

from collections.abc import Sequence
from random import Random

from stecq.engine.cards import CARDS, Cards, without
from stecq.engine.protocol import View
from stecq.engine.views import revived
from stecq.kit.search import best_move, play_out

from . import rules
from .flow import OldHer
from .position import DRAW, EXCHANGE, GO_ON, KEEP, SHOW, Position, Sight

DEALS = 100


def rules_of_thumb(game: OldHer) -> tuple[str, ...]:
    """State what `simple` does."""
    return (
        "Call for the cards to be shown as soon as you hold a combination.",
        "Give away a card that matches least, choosing among equals at random.",
        "As dealer, keep a card that lengthens your best group; otherwise go to the stock.",
    )


def simple(game: OldHer, sight: Sight, moves: Sequence[str], rng: Random) -> str:
    """Follow the rules of thumb."""
    hand = sight.hand
    if sight.phase == "decide":
        return KEEP if _longest(hand + sight.offer) > _longest(hand) else DRAW
    if sight.phase == "ask":
        return max(moves, key=lambda move: _longest((*hand, CARDS[move.removeprefix("ask ")])))
    if SHOW in moves and rules.combination(hand):
        return SHOW
    if GO_ON in moves or EXCHANGE in moves:
        return GO_ON if GO_ON in moves else EXCHANGE
    left = {move: _longest(without(hand, move)) for move in moves if move != SHOW}
    most = max(left.values())
    return rng.choice([move for move in left if left[move] == most])


def strong(game: OldHer, view: View, rng: Random) -> str:
    """Choose the move that does best in imagined deals, a draw counting half."""
    sight, moves = Sight(**revived(view["sight"])), revived(view["moves"])
    thumb = simple(game, sight, moves, rng)
    if sight.phase == "ask":
        return thumb
    # Showing an empty hand could at best draw, and gives an opponent no chance to go wrong.
    if game.readings["blanks"] == "draw" and not rules.combination(sight.hand):
        moves = [move for move in moves if move != SHOW]

    def worth(position: Position, luck: Random) -> float:
        winners = play_out(game, position, luck).winners
        return view["seat"] in winners if winners else 0.5

    return best_move(
        game, view, rng, moves=(thumb, *moves), deals=DEALS, worth=worth, trust=0.5, doubt=0.02
    )


def _longest(hand: Cards) -> int:
    return max(map(len, rules.matching(hand)), default=1)
