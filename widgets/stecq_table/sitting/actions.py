"""What each of the page's actions does to a sitting and its screen."""

from collections.abc import Callable
from typing import Any, NamedTuple

from stecq.engine.protocol import SHUFFLE
from stecq_table import choices, story
from stecq_table.sitting import lobby
from stecq_table.sitting.company import PACES
from stecq_table.sitting.drawing import Picture
from stecq_table.sitting.game import HINTING_BOT, begin
from stecq_table.sitting.screen import Screen


class Request(NamedTuple):
    """An action's value, and a fresh seed for whatever it may begin."""

    value: Any
    seed: int


def _move(now: Picture, request: Request) -> Picture:
    """Make a person's move. A click that comes too late, on another's turn, does nothing."""
    sitting, move = now.sitting, str(request.value)
    offends = any(each.move == move for each in sitting.offences)
    shuffles = sitting.between_deals and move == SHUFFLE
    if sitting.company.review or not (now.is_choosing or offends or shuffles):
        return now
    screen = now.screen._replace(deal=None, holder=None if shuffles else now.screen.holder)
    return now._replace(sitting=sitting.play(move), screen=screen)


def _go(now: Picture, _: Request) -> Picture:
    sitting = now.sitting
    if not (sitting.runs_itself or sitting.awaits_dealer):
        return now
    return now._replace(sitting=sitting.play(sitting.choice()))


def _step(now: Picture, at: int | None) -> Picture:
    if at is None:
        return now
    sitting = now.sitting.moved_to(at)
    holder = now.screen.holder if sitting.state.turn == now.screen.holder else None
    return now._replace(sitting=sitting, screen=now.screen._replace(holder=holder, deal=None))


def _hint(now: Picture, _: Request) -> Picture:
    if not now.is_choosing:
        return now
    move = now.sitting.choice(HINTING_BOT)
    notice = story.Notice(f"The computer would choose {choices.spoken(now.look, move)}.")
    return now._replace(hint=move, notice=notice)


def _again(now: Picture, request: Request) -> Picture:
    """Play the same game again. After a game of one deal, count it and pass the deal."""
    sitting = now.sitting
    state, game = sitting.state, sitting.state.game
    if state.turn is not None:
        return now
    company, setup = sitting.company._replace(seed=request.seed), {}
    if game.one_deal:
        wins, draws = sitting.tally
        company = company._replace(tally=wins, draws=draws)
        setup = {"dealer": (state.setup["dealer"] + 1) % game.players}
    return now._replace(sitting=begin(game.start(**setup), sitting.names, company), screen=Screen())


def _review(now: Picture, _: Request) -> Picture:
    """Open the cards and go back to the first deal, or return to the result."""
    sitting = now.sitting.with_company(review=not now.sitting.company.review)
    if sitting.company.review:
        return _step(now._replace(sitting=sitting), sitting.first_hands)
    return _step(now._replace(sitting=sitting), len(sitting.line))


def _branch(now: Picture, _: Request) -> Picture:
    return now._replace(sitting=now.sitting.with_company(review=False), screen=Screen())


def _pace(now: Picture, request: Request) -> Picture:
    if request.value not in PACES:
        return now
    return now._replace(sitting=now.sitting.with_company(pace=request.value))


def _log(now: Picture, request: Request) -> Picture:
    deal = max(int(request.value), 0)
    return _on_screen(now, deal=deal if deal < len(now.sitting.deal_starts) - 1 else None)


def _show(now: Picture, _: Request) -> Picture:
    turn = now.sitting.state.turn
    return _on_screen(now, holder=turn, near=turn) if now.sitting.awaits_person else now


def _on_screen(now: Picture, **changes: Any) -> Picture:
    return now._replace(screen=now.screen._replace(**changes))


ACTIONS: dict[str, Callable[[Picture, Request], Picture]] = {
    "move": _move,
    "go": _go,
    "undo": lambda now, _: _step(now, now.sitting.earlier()),
    "redo": lambda now, _: _step(now, now.sitting.later()),
    "seek": lambda now, request: _step(now, int(request.value)),
    "hint": _hint,
    "again": _again,
    "review": _review,
    "branch": _branch,
    "pace": _pace,
    "pause": lambda now, _: _on_screen(now, paused=not now.screen.paused),
    "log": _log,
    "show": _show,
    "hide": lambda now, _: _on_screen(now, holder=None),
    "new": lambda now, _: _on_screen(now, draft=lobby.fields_of(now.sitting)),
    "draft": lambda now, request: _on_screen(now, draft=request.value),
    "return": lambda now, _: _on_screen(now, draft=None),
}
