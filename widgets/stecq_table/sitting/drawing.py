"""Draw a game in progress: the table and its rail, the tools, and the log of one deal."""

from typing import NamedTuple

from stecq.engine.protocol import CHANCE, SHUFFLE
from stecq.engine.zones import Fact
from stecq_table import baize, choices, story
from stecq_table.cards import Handles
from stecq_table.markup import Content, Html, button, curled, some, tag
from stecq_table.outlook import YOU, Outlook
from stecq_table.sitting.company import PACES
from stecq_table.sitting.game import Sitting
from stecq_table.sitting.screen import Screen, is_shared

LATEST_LINES = 2
MOST_LATEST_LINES = 6


class Picture(NamedTuple):
    """All that one drawing shows. A `compact` table has no log and no tools."""

    sitting: Sitting
    screen: Screen
    look: Outlook
    compact: bool = False
    notice: story.Notice | None = None
    hint: str | None = None

    @property
    def is_passing(self) -> bool:
        """Whether the device must change hands before play goes on."""
        sitting = self.sitting
        return (
            is_shared(sitting)
            and sitting.awaits_person
            and sitting.state.turn != self.screen.holder
        )

    @property
    def is_choosing(self) -> bool:
        """Whether the person at the device is to choose a move."""
        return self.sitting.awaits_person and not (self.is_passing or self.sitting.company.review)


def draw(picture: Picture) -> Html:
    """Draw all that is inside the element."""
    sitting, _, look, compact, notice, hint = picture
    told = _story(picture, sitting.deal_starts[-1], sitting.at)
    handles: Handles = choices.card_handles(look, hint) if picture.is_choosing else {}
    rail = [
        tag("div.latest", notice.html(look.root) if notice else _latest(picture, told)),
        tag("p.prompt", prompt(picture), tabindex="-1", data_over=look.state.turn is None),
        tag("div.moves", _moves(picture, handles)),
    ]
    table = baize.baize(look, handles, rail, _tally(sitting))
    if compact:
        return table
    return tag("div.sitting", tag("div.table-main", table, _tools(picture)), _log(picture, told))


def prompt(picture: Picture) -> str:
    """Say what is awaited, or who has won."""
    sitting, screen, look = picture[:3]
    state = look.state
    if state.turn is None:
        return baize.result(look)
    if sitting.company.review:
        return f"Move {sitting.at} of {len(sitting.line) - 1}."
    if sitting.between_deals:
        return (
            f"Deal {sitting.deal_number} is over." if sitting.has_dealt else "The dealer is found."
        )
    if screen.paused and sitting.runs_itself:
        return "The game is paused."
    if state.turn == CHANCE:
        return curled(state.game.prompt(state.position)) if sitting.awaits_dealer else "Dealing…"
    name = look.names[state.turn]
    if picture.is_passing:
        return f"{name} is next." if screen.holder is not None else f"Pass the device to {name}."
    if not sitting.awaits_person:
        return f"{name} is thinking…"
    words = curled(state.game.prompt(state.position))
    return words if name == YOU else f"{name}: {words}"


def _moves(picture: Picture, handles: Handles) -> Content:
    sitting, screen, look = picture[:3]
    state = look.state
    if sitting.company.review:
        return _review(sitting)
    if state.turn is None:
        again = button(
            "Next deal" if state.game.one_deal else "Play again", "again", data_next=True
        )
        review = button("Go through the game", "review", data_quiet=True)
        return tag("div.choices", again, None if picture.compact else review)
    if picture.is_passing:
        name = look.names[state.turn]
        if screen.holder is not None:
            return tag("div.choices", button("Hide my cards", "hide", data_first=True))
        return tag("div.choices", button(f"I am {name}: show my cards", "show", data_first=True))
    everyone = look.open or state.turn == CHANCE
    mine = [each for each in sitting.offences if everyone or each.seat == look.viewer]
    offences = choices.offences(look, mine, always_folded=True)
    if picture.is_choosing:
        return [choices.unplaced(look, handles), choices.buttons(look, hint=picture.hint), offences]
    if sitting.runs_itself:
        resume = button("Play on", "pause", data_next=True) if screen.paused else None
        return [some("div.choices", resume), offences]
    if sitting.between_deals:
        words = "Next deal" if sitting.has_dealt else "Deal"
        return tag("div.choices", choices.move_button(words, SHUFFLE))
    return [tag("div.choices", button("Deal", "go", data_next=True)), offences]


def _review(sitting: Sitting) -> Content:
    last = len(sitting.line) - 1
    slider = tag(
        "input", type="range", min=0, max=last, value=sitting.at, data_act="seek", aria_label="Move"
    )
    return [
        tag(
            "div.choices.stepper",
            button("Back", "undo", disabled=sitting.earlier() is None),
            slider,
            button("Forward", "redo", disabled=sitting.later() is None, data_next=True),
        ),
        tag(
            "div.choices",
            button("Play on from here", "branch", data_quiet=True, disabled=sitting.at == last),
            button("Back to the result", "review", data_quiet=True),
        ),
    ]


def _story(picture: Picture, first: int, last: int) -> list[story.Line]:
    """Tell a stretch of the line, with the move that led into it."""
    return story.lines(picture.look, picture.sitting.line[max(first - 1, 0) : last + 1])


def _latest(picture: Picture, told: list[story.Line]) -> Content:
    """Repeat the last few lines where the player is looking; at a deal's end, all of its result."""
    sitting, state = picture.sitting, picture.look.state
    ended = state.turn is None or sitting.between_deals
    count = min(max(LATEST_LINES, len(state.news) * ended), MOST_LATEST_LINES)
    shown = [line for line in told[-count:] if not (ended and line.weight == "routine")]
    if picture.compact:
        return some("ol.story", story.items(shown))
    return [tag("p", line.text, data_weight=line.weight) for line in shown]


def _tally(sitting: Sitting) -> list[Fact]:
    wins, draws = sitting.tally
    if not sitting.state.game.one_deal or not (any(wins) or draws):
        return []
    won = [Fact("Won", count, seat) for seat, count in enumerate(wins)]
    return [*won, Fact("Drawn", draws)] if draws else won


def _tools(picture: Picture) -> Html:
    sitting, screen = picture[:2]
    company = sitting.company
    playing = not company.review
    paces = [tag("option", p.capitalize(), value=p, selected=p == company.pace) for p in PACES]
    pause = button(
        "Play on" if screen.paused else "Pause", "pause", disabled=sitting.state.turn is None
    )
    in_play = [
        button("Undo", "undo", disabled=sitting.earlier() is None),
        button("Redo", "redo", disabled=sitting.later() is None),
        button("Hint", "hint", disabled=not picture.is_choosing),
        pause if any(company.bots) else None,
        tag("label", "Pace ", tag("select", paces, data_act="pace")),
    ]
    return tag(
        "div.table-tools",
        tag("span", in_play if playing else None),
        tag(
            "span",
            button("New game", "new"),
            button("Saved games", "saved"),
            button("Share", "share"),
        ),
    )


def _log(picture: Picture, told: list[story.Line]) -> Html:
    """Show one deal's story, so that a long match costs no more to draw than a short one."""
    sitting, screen = picture[:2]
    starts = sitting.deal_starts
    latest = len(starts) - 1
    deal = latest if screen.deal is None else min(screen.deal, latest)
    if deal < latest:
        told = _story(picture, starts[deal], starts[deal + 1] - 1)
    pages = [
        button("‹", "log", str(deal - 1), disabled=deal == 0, aria_label="Earlier deal"),
        button("›", "log", str(deal + 1), disabled=deal == latest, aria_label="Later deal"),
    ]
    number = sitting.deal_number - (latest - deal)
    return tag(
        "section.log",
        tag("header", tag("h2", f"Deal {number}"), pages if latest else None),
        tag(
            "div",
            some("ol.story", story.items(told)),
            tabindex="0",
            role="group",
            aria_label="Events",
        ),
        aria_label="The log",
    )
