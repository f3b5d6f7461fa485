"""Answer the page: apply one action to a trial, and draw the result."""

from collections.abc import Callable, Mapping
from typing import Any

from stecq.engine import catalogue, editing
from stecq.engine.errors import CardError, Error, SetupError, quoted
from stecq.engine.notation import read_cards
from stecq_table import sharing, story
from stecq_table.example import drawing
from stecq_table.example.trial import Stage, Trial, stage, swapped
from stecq_table.flights import flights


def prepare(passage: str) -> None:
    """Stage the opening before the first click needs it."""
    stage(catalogue.apparatus(passage).listing, passage, Trial())


def act(
    passage: str,
    root: str,
    action: str,
    value: Any = None,
    trial: Mapping[str, Any] | None = None,
    source: str | None = None,
) -> dict[str, Any]:
    """Give the new trial, its HTML, the words to announce and the cards that moved.

    `source` is the reader's edit of the passage's functions. If it fails, the answer is a `fault`.
    """
    try:
        return _act(passage, root, action, value, Trial.read(trial), source)
    except BaseException as error:  # The reader's code may raise anything, even SystemExit.
        if source is None:
            raise
        return {"fault": _fault(error)}


def share(passage: str, trial: Mapping[str, Any] | None = None) -> dict[str, str]:
    """Give the position as a record and a link, under the edition's own code."""
    state = stage(catalogue.apparatus(passage).listing, passage, Trial.read(trial)).state
    return sharing.shared(state, table={"open": True})


def _act(
    passage: str, root: str, action: str, value: Any, trial: Trial, source: str | None
) -> dict[str, Any]:
    listing = editing.edited(passage, source)
    notice = None
    # These two must work even where the trial so far cannot be played under an edit.
    if action in ("scene", "reset"):
        trial = Trial(int(value) if action == "scene" else trial.scene)
    before = after = stage(listing, passage, trial)
    try:
        if action == "move":
            after = before.then(str(value))
        elif action in _CHANGES:
            after = stage(listing, passage, _CHANGES[action](before, value))
    except Error as error:
        notice = story.refused(error, listing)
    if not notice and after.broken and action not in ("change", "choose", "undo"):
        cause = story.refused(after.broken, listing)
        notice = cause._replace(
            text=f"The play no longer holds, and is taken back to the move that fails. {cause.text}"
        )
    look = drawing.outlook(after, root)
    moved = after is not before and action == "move"
    news = [line.text for line in drawing.latest(after, look)] if moved or action in _RETOLD else []
    told = [*news, drawing.remark(after, look), drawing.prompt(look)]
    dealt = action == "deal" or (moved and value == "shuffle")
    return {
        "trial": after.trial._asdict(),
        "html": drawing.draw(after, look, notice),
        "say": notice.text if notice else " ".join(filter(None, told)),
        "flights": flights(None if dealt else before.state, look),
    }


def _undo(staged: Stage, _: object) -> Trial:
    return staged.trial._replace(steps=staged.steps[:-1])


def _deal(staged: Stage, seed: int) -> Trial:
    return staged.trial._replace(deal=seed, swaps=(), steps=(), changing=None)


def _players(staged: Stage, number: str) -> Trial:
    staged.listing.load(int(number))
    return Trial(staged.trial.scene, int(number), staged.trial.readings)


def _reading(staged: Stage, setting: str) -> Trial:
    name, _, value = setting.partition("=")
    game = staged.state.game
    switched = staged.listing.load(game.players, **{**game.readings, name: value})
    readings = tuple({**dict(staged.trial.readings), name: switched.readings[name]}.items())
    trial = staged.trial._replace(readings=readings)
    return (
        trial if switched.pack == game.pack else trial._replace(swaps=(), steps=(), changing=None)
    )


def _own_reading(staged: Stage, form: Mapping[str, str]) -> Trial:
    return _reading(staged, f"{form['name']}={form['value']}")


def _change(staged: Stage, _: object) -> Trial:
    return staged.trial._replace(changing="" if staged.trial.changing is None else None)


def _choose(staged: Stage, card: str) -> Trial:
    """Choose a card to replace; a second card on the table changes places with it."""
    chosen = staged.trial.changing
    if chosen and chosen != card:
        return _swap(staged, card)
    return staged.trial._replace(changing="" if chosen else card)


def _swap(staged: Stage, card: str) -> Trial:
    chosen = staged.trial.changing
    return _exchanged(staged.trial, chosen, card)._replace(changing="") if chosen else staged.trial


def _hand(staged: Stage, form: Mapping[str, str]) -> Trial:
    """Give a seat the cards typed. If they are too few, it keeps some of its own."""
    game, seat = staged.state.game, int(form["seat"])
    zones = game.zones(staged.state.position)
    held = next((z.cards for z in zones if z.name == "hand" and z.seat == seat), None)
    if held is None:
        raise SetupError(f"There is no hand at seat {quoted(seat)}.")
    wanted = read_cards(form["cards"], game.pack)
    if not 0 < len(wanted) <= len(held):
        size = f"{len(held)} card{'s' * (len(held) != 1)}"
        raise CardError(f"This hand holds {size}, and you have named {len(wanted) or 'none'}.")
    leaving = [card for card in held if card not in wanted]
    trial = staged.trial
    for old, new in zip(leaving, [card for card in wanted if card not in held], strict=False):
        trial = _exchanged(trial, old, new)
    return trial._replace(changing=None)


def _exchanged(trial: Trial, one: str, other: str) -> Trial:
    """Make two cards change places, wherever they lie and in every move so far."""
    pair = {one: other, other: one}
    so_far = {one: one, other: other} | dict(trial.swaps)
    swaps = sorted((old, pair.get(new, new)) for old, new in so_far.items())
    return trial._replace(
        swaps=tuple((old, new) for old, new in swaps if old != new),
        steps=tuple(swapped(step, pair) for step in trial.steps),
    )


def _fault(error: BaseException) -> str:
    """Name an exception, and the line of the reader's text that raised it."""
    line, cause = None, str(error)
    if isinstance(error, SyntaxError) and error.filename == editing.FILENAME:
        line, cause = error.lineno, error.msg
    trace = error.__traceback__
    while trace:
        if trace.tb_frame.f_code.co_filename == editing.FILENAME:
            line = trace.tb_lineno
        trace = trace.tb_next
    where = f"Line {line} of your edit stops" if line else "With your edit, an error stops"
    return f"{where} the example. {type(error).__name__}{': ' * bool(cause)}{cause[:300]}"


_CHANGES: dict[str, Callable[[Stage, Any], Trial]] = {
    "undo": _undo,
    "deal": _deal,
    "players": _players,
    "reading": _reading,
    "own-reading": _own_reading,
    "change": _change,
    "choose": _choose,
    "swap": _swap,
    "hand": _hand,
}
_RETOLD = ("reading", "own-reading", "edit", "swap", "hand")
