"""The course of a deal of Her for two."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from stecq.engine.cards import FULL_PACK, Card, Cards, without
from stecq.engine.events import Event, Seats
from stecq.engine.game import Game
from stecq.engine.protocol import CHANCE, DEALING, Limit, maker
from stecq.engine.zones import EVERYONE, Fact, Zone

from . import rules, rulings

KEEP, SWAP, DRAW = "keep", "swap", "draw"
_ANY_WORD = ((KEEP, SWAP, DRAW), rulings.NOT_A_MOVE)
_LIMITS = {
    "non-dealer": (_ANY_WORD, ((KEEP, SWAP), rulings.ONLY_DEALER_DRAWS)),
    "dealer": (_ANY_WORD, ((KEEP, DRAW), rulings.DEALER_CANNOT_SWAP)),
}
_PROMPTS = {
    DEALING: "Take a card from the pack: the non-dealer's first, then the dealer's.",
    "non-dealer": "Keep your card, or swap it for the dealer's.",
    "dealer": "Keep your card, or change it for one from the pack.",
    "drawing": "Draw the dealer's new card from the pack.",
    "over": "",
}


class Standing(NamedTuple):
    """All that a deal starts from."""

    dealer: int


class Position(NamedTuple):
    """`held` is the non-dealer's card, then the dealer's. `asked` is the non-dealer's choice."""

    phase: str
    turn: int | None
    dealer: int
    stock: Cards
    held: Cards = ()
    asked: str = ""
    aside: Cards = ()
    winners: Seats = ()


class Sight(NamedTuple):
    """What a seat knows. It knows the opponent's card after a swap, a block or the show."""

    dealing: bool
    hand: Cards
    opponent: Cards


Step = tuple[Position, tuple[Event, ...]]
_position = maker(Position)
_dealt, _kept = rulings.DEALT.alone(secret=True), rulings.KEPT.alone()
_went_to_pack = rulings.WENT_TO_PACK.alone()


class Her(Game[Position, Standing]):
    """Her for two: one card each, one chance each to change it."""

    pack = FULL_PACK
    sight_type = Sight
    one_deal = True

    def first_standing(self) -> Standing:
        """Seat 0 deals."""
        return Standing(dealer=0)

    def bounds(self) -> Mapping[str, range]:
        """Either seat may deal."""
        return {"dealer": range(2)}

    def opening(self, standing: Standing) -> Position:
        """Start with the whole pack."""
        return Position(DEALING, CHANCE, standing.dealer, self.pack.cards)

    def limits(self, position: Position) -> Sequence[Limit]:
        """Chance takes any card of the stock; each player has two words."""
        if position.turn == CHANCE:
            return ((position.stock, rulings.NOT_IN_PACK),)
        return _LIMITS[position.phase]

    def legal(self, position: Position) -> Sequence[str]:
        """Go straight to the last limit."""
        return position.stock if position.turn == CHANCE else _LIMITS[position.phase][-1][0]

    def step(self, position: Position, move: Any) -> Step:
        """Deal, let the non-dealer choose, then the dealer, and compare."""
        if position.phase == DEALING:
            return _deal(position, move)
        if position.phase == "non-dealer":
            return _ask(position, move)
        if position.phase == "drawing":
            return self._draw(position, move)
        dealer = position.dealer
        if move == DRAW:
            return _position(("drawing", CHANCE, *position[2:])), _went_to_pack(dealer)
        return self._show(position, *_kept(dealer))

    def _draw(self, position: Position, drawn: Card) -> Step:
        other, old = position.held
        new = rules.exchange(old, drawn)
        ruling, aside = (rulings.DREW, old) if new == drawn else (rulings.DREW_KING, drawn)
        stock = without(position.stock, drawn)
        after = _position((*position[:3], stock, (other, new), position.asked, (aside,), ()))
        return self._show(after, ruling(position.dealer, old, drawn))

    def _show(self, position: Position, last: Event) -> Step:
        first, second = position.held
        role = rules.winner(first, second, self.readings["ties"])
        if role == "dealer":
            seat, won, lost = position.dealer, second, first
        else:
            seat, won, lost = 1 - position.dealer, first, second
        ruling = rulings.WON_TIE if won.rank == lost.rank else rulings.WON
        over = _position(("over", None, *position[2:-1], (seat,)))
        return over, (last, ruling(seat, won, lost, role))

    def winners(self, position: Position) -> Seats:
        """There is always one winner."""
        return position.winners

    def sight(self, position: Position, seat: int) -> Sight:
        """Each sees his own card, and remembers the one he gave or was shown."""
        dealing = seat == position.dealer
        mine, theirs = _hand(position, seat), _hand(position, 1 - seat)
        blocked = position.asked == "blocked" and not dealing
        known = position.turn is None or position.asked == SWAP or blocked
        return Sight(dealing, mine, theirs if known else ())

    def zones(self, position: Position) -> Sequence[Zone]:
        """Two hands, the pack, and the card left over from the dealer's draw."""
        hands = []
        for seat in range(2):
            blocks = position.asked == "blocked" and seat == position.dealer
            seen_by = EVERYONE if position.turn is None or blocks else (seat,)
            hand = _hand(position, seat)
            marked = hand if seat in position.winners else ()
            hands.append(Zone("hand", "Card", hand, seat, seen_by, marked=marked))
        return [
            *hands,
            Zone("stock", "Pack", position.stock, layout="pile"),
            Zone("aside", "Set aside", position.aside, seen_by=EVERYONE),
        ]

    def facts(self, position: Position) -> Sequence[Fact]:
        """Who deals, and how the cards rank."""
        return [
            Fact("Dealer", seat=position.dealer),
            Fact("Non-dealer", seat=1 - position.dealer),
            Fact("Cards", "king high, ace low"),
        ]

    def prompt(self, position: Position) -> str:
        """Name the choice."""
        return _PROMPTS[position.phase]

    def label(self, position: Position, move: str) -> str:
        """Say with whom the card would be changed."""
        words = {KEEP: "Keep", SWAP: "Swap cards", DRAW: "Draw from the pack"}
        return words.get(move) or super().label(position, move)


def _hand(position: Position, seat: int) -> Cards:
    return position.held[1:] if seat == position.dealer else position.held[:1]


def _deal(position: Position, card: Card) -> Step:
    dealer, held = position.dealer, position.held
    seat = dealer if held else 1 - dealer
    phase, turn = ("non-dealer", 1 - dealer) if held else (DEALING, CHANCE)
    after = _position(
        (phase, turn, dealer, without(position.stock, card), (*held, card), "", (), ())
    )
    return after, _dealt(seat, card)


def _ask(position: Position, move: str) -> Step:
    dealer, asker, held = position.dealer, 1 - position.dealer, position.held
    mine, dealers = held
    events: tuple[Event, ...]
    if move == KEEP:
        asked, events = KEEP, _kept(asker)
    elif rules.exchange(mine, dealers) == mine:
        asked, events = "blocked", (rulings.DEMANDED(asker), rulings.BLOCKED(dealer, dealers))
    else:
        asked, held = SWAP, (dealers, mine)
        events = rulings.DEMANDED(asker), rulings.SWAPPED(asker, mine, dealers, seen_by=(0, 1))
    return _position(("dealer", dealer, dealer, position.stock, held, asked, (), ())), events
