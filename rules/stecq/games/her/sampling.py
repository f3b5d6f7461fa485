"""Imagine the cards that a seat has not seen in Her."""

from random import Random

from stecq.engine.game import AnyGame
from stecq.engine.protocol import View
from stecq.engine.views import history, revived


def imagine(game: AnyGame, view: View, rng: Random) -> list[str]:
    """Give this deal's moves with the hidden ones filled in, so that they give the same view."""
    moves = [seen.move for seen in history(view)]
    if None not in moves:
        return moves
    # The one hidden move is the opponent's first card. If an event has named a card that no
    # seen move brought into play, that is the one.
    named = [fact for event in view["events"] for fact in revived(event["facts"])]
    unseen = [card for card in game.pack.cards if card not in moves]
    possible = [card for card in unseen if card in named] or unseen
    return [move or rng.choice(possible) for move in moves]
