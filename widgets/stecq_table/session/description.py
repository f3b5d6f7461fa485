"""Describe a game for the list of saved ones, so that it can be told from the others."""

from typing import TypedDict

from stecq.engine.errors import listed
from stecq_table import layout
from stecq_table.session.game import Session
from stecq_table.session.screen import Screen, viewpoint_of

# How the facts end that say how a match stands.
STANDING_FACTS = ("score", "lives")


class Description(TypedDict):
    """The list's two lines. A game that is `untouched` may give its place to the next."""

    title: str
    summary: str
    untouched: bool


def describe(session: Session) -> Description:
    """Say who plays, how far they have come, and the score. A review does not change that."""
    if session.settings.review:
        session = session.at_its_end()
    state, settings = session.state, session.settings
    viewpoint = viewpoint_of(session, Screen(), "")
    players = [viewpoint.names[seat] for seat in settings.people]
    if any(settings.bots):
        players.append("the computer" if players else "The computer alone")
    over, deals = state.turn is None, session.deal_number
    if over:
        progress = f"Finished after {deals} deal{'s' * (deals != 1)}"
        progress += "" if state.game.one_deal and deals > 1 else f". {layout.result(viewpoint)}"
    else:
        progress = f"Deal {deals}, move {session.at}"
    parts = [
        progress.rstrip("."),
        _score(session, viewpoint.names),
        f"{len(session.names)} players",
    ]
    touched = over or any(settings.tally) or settings.draws or settings.undone
    return Description(
        title=listed(players),
        summary=" · ".join(filter(None, parts)),
        untouched=not touched and session.earlier() is None,
    )


def _score(session: Session, names: tuple[str, ...]) -> str:
    state = session.state
    if state.game.one_deal:
        wins, _ = session.tally
        label, counts = "Won", dict(enumerate(map(str, wins))) if any(wins) else {}
    else:
        facts = [
            fact
            for fact in state.game.facts(state.position)
            if fact.label.lower().endswith(STANDING_FACTS)
        ]
        label = facts[0].label.split()[-1].capitalize() if facts else ""
        counts = {f.seat: str(f.value).replace("-", "−") for f in facts if f.seat is not None}
    sides = [side for side in state.sides if side[0] in counts]
    scores = (f"{listed(names[seat] for seat in side)}\u00a0{counts[side[0]]}" for side in sides)
    return f"{label}: {', '.join(scores)}" if sides else ""
