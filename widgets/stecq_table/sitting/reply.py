"""What the page is sent after an action: what to draw, say and save, and when to go on."""

from collections.abc import Sequence
from typing import Any

from stecq.engine import records
from stecq.engine.errors import listed
from stecq.engine.game import AnyState
from stecq.engine.protocol import SHUFFLE
from stecq_table import story
from stecq_table.flights import flights
from stecq_table.sitting import drawing, lines, lobby
from stecq_table.sitting.company import PACES
from stecq_table.sitting.drawing import Picture
from stecq_table.sitting.game import Sitting

Reply = dict[str, Any]

# How long a position stays before the computer moves, in milliseconds at the normal pace.
STAYS = {"routine": 300, "normal": 650, "climax": 1300}
TRICK_STAYS = 1600
LONGEST_STAY = 2600
MOST_SPOKEN_LINES = 12


def reply(picture: Picture, old: Sitting | None = None, *, dealt: bool = False) -> Reply:
    """Describe a picture, and how it came from the `old` sitting or was freshly `dealt`."""
    sitting, screen, look = picture[:3]
    same_game = old is not None and old.line[0] is sitting.line[0]
    kept, added = lines.difference(old.line if old else (), sitting.line)
    record = records.to_data(sitting.line[0], names=sitting.names, table=sitting.company._asdict())
    del record["moves"]
    goes_on = sitting.runs_itself and not screen.paused and screen.draft is None
    if screen.draft is not None:
        chosen = lobby.plan(sitting.state.game.listing, screen.draft)
        shown = {"html": lobby.draw(chosen, look.root, can_return=True), "say": "", "flights": []}
    elif old and same_game:
        onward = sitting.line[old.at : sitting.at + 1] if not _is_leap(old, sitting) else ()
        gathered = any(state.move == SHUFFLE for state in onward[1:])
        shown = _shown(picture, onward, None if gathered else old.state, goes_on)
    elif old or dealt:
        shown = _shown(picture, sitting.line, None, goes_on)
    else:
        shown = _shown(picture, (), sitting.state, goes_on)
    return shown | {
        "record": record,
        "token": lines.remember(sitting.line),
        "kept": kept,
        "added": added,
        "screen": screen._asdict(),
        "anotherGame": not same_game and not (old and sitting.state.game.one_deal),
        "goesOn": goes_on,
        "stay": _stay(old, sitting) if old else 0,
        "keepsake": _keepsake(sitting),
    }


def _shown(
    picture: Picture, onward: Sequence[AnyState], before: AnyState | None, goes_on: bool
) -> Reply:
    """Draw the picture, tell the moves `onward`, and move cards from where they lay `before`."""
    said = [line.text for line in story.lines(picture.look, onward)[-MOST_SPOKEN_LINES:]]
    if not goes_on:
        said.append(drawing.prompt(picture))
    return {
        "html": drawing.draw(picture),
        "say": picture.notice.text if picture.notice else " ".join(said),
        "flights": flights(before, picture.look),
    }


def _is_leap(old: Sitting, new: Sitting) -> bool:
    """Tell whether whole deals have been skipped, as the review's slider does."""
    return len(new.deal_starts) > len(old.deal_starts) + 1


def _stay(old: Sitting, new: Sitting) -> int:
    """Say how long the old position should be seen. A trick that is about to go stays longer."""
    state = old.state
    stay = sum(STAYS[event.ruling.weight] for event in state.news)
    if _trick(old) - _trick(new) or old.between_deals:
        stay = max(stay, TRICK_STAYS)
    elif state.previous and state.previous.turn != state.turn:
        stay = max(stay, STAYS["normal"])
    return round(min(stay, LONGEST_STAY) * PACES[new.company.pace])


def _trick(sitting: Sitting) -> set[str]:
    zones = sitting.state.game.zones(sitting.state.position)
    return {card for zone in zones if zone.layout == "trick" for card in zone.cards}


def _keepsake(sitting: Sitting) -> Reply:
    """Describe the game for the list of saved ones."""
    state, company = sitting.state, sitting.company
    players = [sitting.names[seat] for seat in company.people]
    if any(company.bots):
        players.append("the computer" if players else "The computer alone")
    wins, draws = sitting.tally
    standing = f"deal {sitting.deal_number}"
    if state.game.one_deal:
        standing += f", {' to '.join(map(str, wins))}"
    elif state.turn is None:
        standing = "finished"
    touched = any(wins) or draws or company.undone or sitting.earlier() is not None
    return {
        "title": listed(players),
        "summary": f"{state.game.players} players, {standing}",
        "untouched": not touched,
    }
