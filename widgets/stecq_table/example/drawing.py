"""Draw an example: its scenes, the invitation, the table, the story, and last the tools."""

from itertools import pairwise, takewhile

from stecq.engine import catalogue
from stecq.engine.cards import CARDS
from stecq.engine.events import tell
from stecq.engine.game import AnyState
from stecq.engine.protocol import CHANCE
from stecq_table import baize, cards, choices, story
from stecq_table.cards import Handle
from stecq_table.example import switches
from stecq_table.example.trial import NEXT_CARD, REST_OF_CARDS, Stage, Trial, stage
from stecq_table.markup import Content, Html, button, curled, flag, form, join, some, suited, tag
from stecq_table.outlook import Outlook, default_name

LINES_SHOWN = 5


def element(passage: str, root: str) -> Html:
    """Draw the whole element, on its opening position."""
    listing = catalogue.apparatus(passage).listing
    staged = stage(listing, passage, Trial())
    view = draw(staged, outlook(staged, root)._replace(built=True))
    return tag(
        "stecq-example",
        tag("div.table-view", view),
        passage=passage,
        game=listing.name,
        data_search_exclude=True,
    )


def outlook(staged: Stage, root: str) -> Outlook:
    """Open every hand, and put nearest the seat that is first to play."""
    first = staged.states[0].turn
    names = tuple(map(default_name, range(staged.state.game.players)))
    near = 0 if first is None or first == CHANCE else first
    return Outlook(staged.state, names, root, staged.example.passage, near, open=True)


def draw(staged: Stage, look: Outlook, notice: story.Notice | None = None) -> Html:
    """Draw all that is inside the element."""
    handles, rail = (
        _playing(staged, look) if staged.trial.changing is None else _changing(staged, look)
    )
    tabbed = len(staged.example.scenes) > 1
    panel = tag(
        "div.scene",
        tag("p.invitation", suited(_invitation(staged))),
        switches.tables(staged),
        baize.baize(look, handles, rail),
        notice.html(look.root) if notice else None,
        some("ol.story", story.items(_recent(staged, look))),
        some("p.remark", suited(remark(staged, look))),
        switches.readings(staged, look),
        _tools(staged),
        role="tabpanel" if tabbed else "group",
        aria_label=f"Example: {staged.scene.title}",
    )
    return join([_tabs(staged) if tabbed else None, panel])


def remark(staged: Stage, look: Outlook) -> str:
    """Say what the paragraph's own function makes of the position."""
    text = staged.example.remark(look.state) if staged.example.remark else ""
    return curled(tell(text, facts=range(len(look.names)), names=look.names))


def prompt(look: Outlook) -> str:
    """Say who is to do what, or who has won."""
    state = look.state
    if state.turn is None:
        return baize.result(look)
    words = curled(state.game.prompt(state.position))
    return words if state.turn == CHANCE else f"{look.names[state.turn]}: {words}"


def _invitation(staged: Stage) -> str:
    if staged.trial.swaps:
        return "You have changed the cards: see what the rule makes of them."
    if staged.fresh and (staged.scene.cards or staged.scene.stack):
        return "A fresh deal: see what the rule makes of it."
    return curled(staged.scene.invitation)


def _tabs(staged: Stage) -> Html:
    tabs = [
        button(
            curled(scene.title),
            "scene",
            str(number),
            role="tab",
            aria_selected=flag(number == staged.trial.scene),
            tabindex=None if number == staged.trial.scene else "-1",
        )
        for number, scene in enumerate(staged.example.scenes)
    ]
    return tag("div.scenes.needs-js", tabs, role="tablist", aria_label="Scenes")


def _playing(staged: Stage, look: Outlook) -> tuple[cards.Handles, Content]:
    state = look.state
    asked = tag("p.prompt", prompt(look), tabindex="-1", data_over=state.turn is None)
    offences = choices.offences(look, state.offences())
    if state.turn != CHANCE or state.moves()[0] not in CARDS:
        handles = choices.card_handles(look)
        words = choices.buttons(look, wrong_too=state.turn != CHANCE)
        return handles, [asked, choices.unplaced(look, handles), words, offences]
    if staged.scene.chance == "step":
        step = choices.move_button("Next card", NEXT_CARD)
        rest = choices.move_button("All the rest", REST_OF_CARDS, data_quiet=True)
        return {}, [asked, tag("div.choices", step, rest), offences]
    handles = {card: Handle({"data_move": card}) for card in state.moves()}
    blind = choices.move_button("Any card", NEXT_CARD, data_quiet=True)
    return handles, [asked, choices.unplaced(look, handles), tag("div.choices", blind), offences]


def _changing(staged: Stage, look: Outlook) -> tuple[cards.Handles, Content]:
    game, chosen = look.state.game, staged.trial.changing
    handles: dict[str, Handle] = {
        card: Handle({"data_act": "choose", "value": card, "aria_pressed": flag(card == chosen)})
        for card in game.pack.cards
    }
    done = button("Done", "change")
    if chosen:
        others = [card for card in game.pack.cards if card != chosen]
        swaps: cards.Handles = {
            card: Handle({"data_act": "swap", "value": card}) for card in others
        }
        asked = tag(
            "p.prompt", f"Put which card in place of the {CARDS[chosen].name}?", tabindex="-1"
        )
        return handles, [
            asked,
            cards.tray(look, others, swaps, "The pack"),
            tag("div.choices", done),
        ]
    hands = [
        form(
            "typed-hand",
            tag(
                "label",
                tag("span", look.names[zone.seat]),
                tag(
                    "input",
                    name="cards",
                    value=" ".join(map(repr, zone.cards)),
                    autocomplete="off",
                    autocapitalize="off",
                    spellcheck="false",
                ),
            ),
            tag("input", type="hidden", name="seat", value=str(zone.seat)),
            tag("button", "Set", aria_label=f"Set the hand of {look.names[zone.seat]}"),
            data_act="hand",
        )
        for zone in game.zones(look.state.position)
        if zone.name == "hand" and zone.seat is not None and zone.cards
    ]
    asked = tag("p.prompt", "Choose a card to replace, or type a hand.", tabindex="-1")
    return handles, [asked, hands, tag("div.choices", done)]


def _recent(staged: Stage, look: Outlook) -> list[story.Line]:
    """Tell all of the last step, and as much of what led to it as there is room for."""
    staging = story.lines(look, staged.states[0].deal_line())
    told = [line for line in staging if line.weight != "routine"][-2:]
    for before, after in pairwise(staged.states[-LINES_SHOWN - 1 :]):
        told += _step(look, before, after)
    return told[-max(LINES_SHOWN, len(latest(staged, look))) :]


def latest(staged: Stage, look: Outlook) -> list[story.Line]:
    """Tell the reader's last step, and what followed from it."""
    return _step(look, *staged.states[-2:]) if staged.steps else []


def _step(look: Outlook, before: AnyState, after: AnyState) -> list[story.Line]:
    since = takewhile(lambda state: state is not before, after.backwards())
    return story.lines(look, [before, *reversed(list(since))])


def _tools(staged: Stage) -> Html:
    trial = staged.trial
    return tag(
        "div.table-tools.needs-js",
        button("Undo", "undo", disabled=not staged.steps),
        button("Reset", "reset"),
        button("Deal again", "deal"),
        button("Change cards", "change", aria_pressed=flag(trial.changing is not None)),
        button("Share", "share"),
    )
