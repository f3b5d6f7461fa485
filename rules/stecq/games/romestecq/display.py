"""What a table shows of Romestecq: zones, facts, prompts and labels."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from stecq.engine.cards import CARDS, Cards, suit_name
from stecq.engine.protocol import BETWEEN_DEALS, DEALING, SHUFFLE
from stecq.engine.zones import EVERYONE, Fact, Zone

from . import dealing, rules, tricks
from .positions import (
    ANNOUNCED,
    CUT,
    CUTTING,
    DRAWING,
    NAMING,
    OVER,
    Call,
    Choosing,
    Playing,
    Position,
    dealer_of,
)

if TYPE_CHECKING:
    from .flow import Romestecq

_PROMPTS = {
    CUTTING: "Cut the pack.",
    DRAWING: "Take a card for the next player. The highest wins the draw.",
    DEALING: "Deal the next card.",
    BETWEEN_DEALS: "Gather the cards and shuffle.",
    ANNOUNCED: "Now play a card of the combination.",
    OVER: "",
}
_PLACES_OF_SIX = (
    "on my right", "second on my right", "opposite", "second on my left", "on my left",
)  # fmt: skip


def zones(game: "Romestecq", position: Position) -> Iterator[Zone]:
    """Say where every card lies."""
    if isinstance(position, Playing):
        yield from _zones_in_play(game, position)
        return
    if isinstance(position, Choosing):
        for seat, cards in enumerate(position.drawn):
            marked = cards[-1:] if position.rivals == (seat,) else ()
            yield Zone("hand", "Drawn", cards, seat, EVERYONE, marked=marked)
    else:
        for seat, cards in enumerate(dealing.hands(game, position)):
            yield Zone("hand", "Hand", cards, seat, position.setting.watchers[seat])
    yield Zone("stock", "Pack", position.stock, layout="pile")


def _zones_in_play(game: "Romestecq", position: Playing) -> Iterator[Zone]:
    deal, calls = position.deal, position.calls
    shown = dealing.virlicques(deal)
    gathered = position.past if position.trick else position.past[:-1]
    for seat, hand in enumerate(position.hands):
        four = shown.get(seat, ())
        announcing = position.phase == ANNOUNCED and seat == position.turn
        marked = rules.announcing_cards(hand, calls[-1].claim.cards) if announcing else ()
        rest = tuple(card for card in hand if card not in four)
        yield Zone("hand", "Hand", rest, seat, deal.setting.watchers[seat], marked=marked)
        if four:
            yield Zone("shown", "Virlicque", four, seat, EVERYONE, marked=four)
        taken = tuple(card for trick in gathered if trick.taker == seat for card in trick.cards)
        if taken:
            yield Zone("taken", "Cards taken", taken, seat, layout="pile")
    leader, cards = tricks.cards_on_table(position)
    finished = len(cards) == game.players
    best: Cards = (rules.taking_card(cards),) if finished else ()
    yield Zone(
        "trick",
        "Trick",
        cards,
        seen_by=EVERYONE,
        layout="trick",
        played_by=game.rounds[leader][: len(cards)],
        marked=best,
    )
    yield Zone("stock", "Not in play", deal.stock, layout="pile")


def facts(game: "Romestecq", position: Position) -> Iterator[Fact]:
    """Give the target, the dealer, each side's score and what has been announced."""
    yield Fact("Game", f"{game.target} points")
    dealer = dealer_of(position)
    if dealer is not None:
        yield Fact("Dealer", seat=dealer)
    scores = position.scores if isinstance(position, Playing) else position.standing.scores
    for side in game.sides(position):
        for seat in side:
            name = "Score" if len(side) == 1 else "Side's score"
            yield Fact(name, rules.side_score(side, scores), seat)
    if isinstance(position, Playing):
        for call in _calls_on_table(position):
            yield Fact("Announced", call.claim.name, call.seat)


def prompt(game: "Romestecq", position: Position) -> str:
    """Say what is to be done."""
    if isinstance(position, Choosing) and position.phase == NAMING:
        if any(position.drawn):
            return "You have the highest card. Deal, or appoint the dealer."
        if position.named is None:
            return "Propose who should deal first."
        return "Agree to the first dealer, or draw for the deal."
    if position.phase in _PROMPTS or not isinstance(position, Playing):
        return _PROMPTS[position.phase]
    moves = game.legal(position)
    if not position.trick:
        words = "Lead any card" if position.hands[position.leader][1:] else "Lead your last card"
    else:
        led = position.trick[0].suit
        follows = CARDS[moves[0]].suit == led
        suit = suit_name(led)
        words = f"Follow suit in {suit}" if follows else f"You have no {suit}: play any card"
    return f"{words}." if moves[-1] in CARDS else f"{words}, or announce a combination first."


def label(game: "Romestecq", position: Position, move: str) -> str:
    """Name a move that is not a card."""
    word, *rest = move.split()
    if word == "announce":
        return f"Announce {rest[0]}: {' '.join(repr(CARDS[code]) for code in rest[1:])}"
    if word == "dealer" and isinstance(position, Choosing) and position.phase == NAMING:
        return _naming(game, position, int(rest[0]))
    named = {offence.move: offence.label for offence in game.offences(position)}
    return {CUT: "Cut", SHUFFLE: "Shuffle and deal", **named}.get(move, move.capitalize())


def _naming(game: "Romestecq", position: Choosing, seat: int) -> str:
    if position.named is not None:
        return "Agree" if seat == position.named else "Draw for the deal"
    if seat == position.turn:
        return "I deal"
    if game.players != len(_PLACES_OF_SIX) + 1:
        return "My opponent deals" if game.players == 2 else f"Seat {seat} deals"
    return f"The player {_PLACES_OF_SIX[game.rounds[position.turn].index(seat) - 1]} deals"


def _calls_on_table(position: Playing) -> list[Call]:
    begun = position.trick or position.phase == ANNOUNCED
    number = len(position.past) if begun else len(position.past) - 1
    return [call for call in position.calls if call.trick == number]
