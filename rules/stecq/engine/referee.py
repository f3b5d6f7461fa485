"""Understand a move as it was typed, and say why it is refused."""

from collections.abc import Sequence

from stecq.engine.cards import CARDS, Pack
from stecq.engine.errors import CardError, IllegalMove, quoted
from stecq.engine.events import tell
from stecq.engine.flow import Moment
from stecq.engine.notation import MAX_TEXT, read_cards
from stecq.engine.protocol import CHANCE, Offence


def admit(state: Moment, typed: object) -> str:
    """Give the legal move or the offence that is meant, or raise `IllegalMove`."""
    open_moves = [*state.moves(), *(offence.move for offence in state.offences())]
    meant = spelling(
        str(typed) if isinstance(typed, str | Offence) else quoted(typed)[1:-1], state.game.pack
    )
    for move in open_moves:
        if _parts(move) == _parts(meant):
            return move
    raise refusal(state, meant)


def offered(state: Moment) -> Sequence[str]:
    """List the moves that a player might try now, the wrong ones included."""
    return () if state.turn is None else state.game.limits(state.position)[0][0]


def refusal(state: Moment, move: str) -> IllegalMove:
    """Explain a move that is not legal, in the words of the first rule that leaves it out."""
    game, seat = state.game, state.turn
    if seat is None:
        return IllegalMove("The game is over.", state.news[-1].passage)
    ruling = next(
        ruling
        for moves, ruling in game.limits(state.position)
        if all(_parts(each) != _parts(move) for each in moves)
    )
    known = {} if seat == CHANCE else game.sight(state.position, seat)._asdict()
    message, plainly = (
        tell(ruling.text, seat, (), {**known, "move": CARDS.get(move) or quoted(name)})
        for name in (move, game.label(state.position, move))
    )
    return IllegalMove(message, ruling.passage, ruling.decision and ruling.decision.id, plainly)


def spelling(typed: str, pack: Pack) -> str:
    """Write a move canonically: its words in lower case, then its cards as codes.

    >>> from stecq.engine.cards import FULL_PACK
    >>> spelling(" Announce ROME q♠,q♦", FULL_PACK)
    'announce rome Qs Qd'
    """
    whole_pack = pack.whole.times(pack.cards.count(pack.cards[0]))
    words = typed[:MAX_TEXT].split(maxsplit=_MOST_WORDS)
    for start in range(len(words)):
        try:
            cards = read_cards(words[start:], whole_pack)
        except CardError:
            continue
        return " ".join([*(word.lower() for word in words[:start]), *cards])
    return " ".join(words).lower()


_MOST_WORDS = 12


def _parts(move: str) -> tuple[list[str], list[str]]:
    """Split a move so that the order of its cards does not matter."""
    words = move.split()
    return [word for word in words if word not in CARDS], sorted(filter(CARDS.__contains__, words))
