"""The course of a match of Her for three or more."""

from collections.abc import Mapping, Sequence
from types import ModuleType
from typing import Any, NamedTuple

from stecq.engine.cards import FULL_PACK, Card, Cards, without
from stecq.engine.errors import SetupError
from stecq.engine.events import Event, Seats
from stecq.engine.game import Game
from stecq.engine.protocol import BETWEEN_DEALS, CHANCE, DEALING, MAX_DEALS, SHUFFLE, Limit, maker
from stecq.engine.zones import EVERYONE, Fact, Zone

from .. import rules as two_handed
from ..flow import DRAW, KEEP, SWAP
from ..rulings import NOT_IN_PACK
from . import rules, rulings
from .decisions import PASSAGE

_ANY_WORD = ((KEEP, SWAP, DRAW), rulings.NOT_A_MOVE)
_LIMITS = {
    "round": (_ANY_WORD, ((KEEP, SWAP), rulings.ONLY_DEALER_DRAWS)),
    "dealer": (_ANY_WORD, ((KEEP, DRAW), rulings.DEALER_CANNOT_SWAP)),
    BETWEEN_DEALS: (((SHUFFLE,), rulings.DEAL_IS_OVER),),
}
_PROMPTS = {
    DEALING: "Deal one card to each player, from the dealer's right.",
    "round": "Keep your card, or swap it with your right-hand neighbour. The lowest loses a life.",
    "dealer": "Keep your card, or change it for one from the pack. The lowest loses a life.",
    "drawing": "Draw the dealer's new card from the pack.",
    BETWEEN_DEALS: "Shuffle for the next deal.",
    "over": "",
}
_LABELS = {KEEP: "Keep", SWAP: "Swap cards", DRAW: "Draw from the pack", SHUFFLE: "Next deal"}


class Standing(NamedTuple):
    """All that a deal starts from."""

    dealer: int
    lives: tuple[int, ...]
    deal: int


class Position(NamedTuple):
    """`held` follows `order`, which ends with the dealer. `swaps` says who has changed his card."""

    phase: str
    turn: int | None
    standing: Standing
    order: Seats
    stock: Cards
    held: Cards = ()
    swaps: tuple[bool, ...] = ()
    kings: Cards = ()
    aside: Cards = ()
    lowest: Cards = ()


class Sight(NamedTuple):
    """What a seat knows. `taken` is the card that the player before took from it."""

    hand: Cards
    taken: Cards
    lives: tuple[int, ...]


Step = tuple[Position, tuple[Event, ...]]
_position = maker(Position)
_dealt, _showed = rulings.DEALT.alone(secret=True), rulings.SHOWED.alone()
_kept, _demanded = rulings.KEPT.alone(), rulings.DEMANDED.alone()
_went_to_pack = rulings.WENT_TO_PACK.alone()


class Cuckoo(Game[Position, Standing]):
    """Her round a table: the lowest card loses a life, and the last one living takes the pool."""

    pack = FULL_PACK
    sight_type = Sight
    clockwise = False

    def part(self, name: str) -> ModuleType:
        """This form has its own bots and sampling."""
        return super().part(f"cuckoo.{name}")

    def first_standing(self) -> Standing:
        """Seat 0 deals, and all have their lives."""
        return Standing(0, (int(self.readings["lives"]),) * self.players, 1)

    def bounds(self) -> Mapping[str, range]:
        """Nobody has more lives than at the start."""
        lives = range(int(self.readings["lives"]) + 1)
        return {"dealer": range(self.players), "lives": lives, "deal": range(1, MAX_DEALS + 1)}

    def opening(self, standing: Standing) -> Position:
        """Start with the whole pack."""
        order = rules.order_of_play(standing.dealer, standing.lives)
        if len(order) < 2 or standing.dealer not in order:
            raise SetupError("The dealer and at least one other player must have a life.", PASSAGE)
        return Position(DEALING, CHANCE, standing, order, self.pack.cards)

    def limits(self, position: Position) -> Sequence[Limit]:
        """Chance takes any card of the stock; each player has two words."""
        return _LIMITS.get(position.phase) or ((position.stock, NOT_IN_PACK),)

    def legal(self, position: Position) -> Sequence[str]:
        """Go straight to the last limit."""
        limits = _LIMITS.get(position.phase)
        return limits[-1][0] if limits else position.stock

    def step(self, position: Position, move: Any) -> Step:
        """Deal, go once round the table, and show."""
        phase = position.phase
        if phase == DEALING:
            return _deal(position, move)
        if phase == "round":
            return _ask(position, move)
        if phase == "drawing":
            return self._draw(position, move)
        dealer = position.standing.dealer
        if move == DRAW:
            return position._replace(phase="drawing", turn=CHANCE), _went_to_pack(dealer)
        return self._show(position, *_kept(dealer))

    def _draw(self, position: Position, drawn: Card) -> Step:
        *others, old = position.held
        new = two_handed.exchange(old, drawn)
        ruling, aside = (rulings.DREW, old) if new == drawn else (rulings.DREW_KING, drawn)
        stock = without(position.stock, drawn)
        after = position._replace(stock=stock, held=(*others, new), aside=(aside,))
        return self._show(after, ruling(position.standing.dealer, old, drawn))

    def _show(self, position: Position, last: Event) -> Step:
        standing, cards = position.standing, dict(zip(position.order, position.held, strict=True))
        lowest = rules.lowest_cards(position.held, self.readings["lowest"])
        losers = [seat for seat in cards if cards[seat] in lowest]
        lives = rules.lives_after(standing.lives, losers)
        events = [last, *[_showed(seat, cards[seat])[0] for seat in cards]]
        if lives == standing.lives:
            events.append(rulings.REPRIEVED(None))
        else:
            for seat in losers:
                ruling = rulings.LOST_LIFE if lives[seat] else rulings.WENT_OUT
                events.append(ruling(seat, cards[seat], lives[seat]))
        living = [seat for seat in cards if lives[seat]]
        over = len(living) == 1 or standing.deal == MAX_DEALS
        if over:
            won = len(living) == 1
            events.append(
                rulings.WON(living[0], self.players) if won else rulings.CAPPED(None, MAX_DEALS)
            )
        phase, turn = ("over", None) if over else (BETWEEN_DEALS, CHANCE)
        after = position._replace(
            phase=phase, turn=turn, standing=standing._replace(lives=lives), lowest=lowest
        )
        return after, tuple(events)

    def next_deal(self, position: Position) -> tuple[Standing, Event]:
        """The deal passes to the next player on the right who has a life."""
        dealer, lives, deal = position.standing
        following = rules.order_of_play(dealer, lives)[0]
        return Standing(following, lives, deal + 1), rulings.DEAL_PASSED(following)

    def winners(self, position: Position) -> Seats:
        """The last player with a life."""
        living = tuple(seat for seat, lives in enumerate(position.standing.lives) if lives)
        return living if len(living) == 1 else ()

    def profits(self, position: Position) -> tuple[int, ...]:
        """Each has staked one, and the winner takes them all."""
        winners = self.winners(position)
        if position.turn is None and not winners:
            return (0,) * self.players
        return tuple(self.players * (seat in winners) - 1 for seat in range(self.players))

    def sight(self, position: Position, seat: int) -> Sight:
        """Each sees his own card, and remembers one that was taken from him."""
        place = position.order.index(seat) if seat in position.order else 0
        robbed = 0 < place <= len(position.swaps) and position.swaps[place - 1]
        taken = position.held[place - 1 : place] if robbed else ()
        return Sight(_hand(position, seat), taken, position.standing.lives)

    def zones(self, position: Position) -> Sequence[Zone]:
        """A card for each, the pack, and the card left over from the dealer's draw."""
        hands = []
        for seat in range(self.players):
            hand = _hand(position, seat)
            shown = position.phase in (BETWEEN_DEALS, "over") or set(hand) & set(position.kings)
            marked = tuple(card for card in hand if card in position.lowest)
            hands.append(
                Zone("hand", "Card", hand, seat, EVERYONE if shown else (seat,), marked=marked)
            )
        return [
            *hands,
            Zone("stock", "Pack", position.stock, layout="pile"),
            Zone("aside", "Set aside", position.aside, seen_by=EVERYONE),
        ]

    def facts(self, position: Position) -> Sequence[Fact]:
        """The dealer, the lives and the pool."""
        standing = position.standing
        lives = (
            Fact("Lives", count, seat) if count else Fact("Out", seat=seat)
            for seat, count in enumerate(standing.lives)
        )
        return [
            Fact("Dealer", seat=standing.dealer),
            *lives,
            Fact("Pool", 0 if position.turn is None else self.players),
            Fact("Cards", "king high, ace low"),
        ]

    def prompt(self, position: Position) -> str:
        """Name the choice."""
        return _PROMPTS[position.phase]

    def label(self, position: Position, move: str) -> str:
        """Name a move for its button."""
        return _LABELS.get(move) or super().label(position, move)


def _hand(position: Position, seat: int) -> Cards:
    if seat not in position.order:
        return ()
    place = position.order.index(seat)
    return position.held[place : place + 1]


def _deal(position: Position, card: Card) -> Step:
    phase, turn, standing, order, stock, held = position[:6]
    seat, held = order[len(held)], (*held, card)
    if len(held) == len(order):
        phase, turn = "round", order[0]
    after = _position((phase, turn, standing, order, without(stock, card), held, (), (), (), ()))
    return after, _dealt(seat, card)


def _ask(position: Position, move: str) -> Step:
    order, held, kings, place = position.order, position.held, position.kings, len(position.swaps)
    seat, neighbour = order[place], order[place + 1]
    mine, theirs = held[place], held[place + 1]
    swaps = move == SWAP and two_handed.exchange(mine, theirs) != mine
    events: tuple[Event, ...]
    if move == KEEP:
        events = _kept(seat)
    elif swaps:
        held = (*held[:place], theirs, mine, *held[place + 2 :])
        swapped = rulings.SWAPPED(seat, mine, theirs, seen_by=(seat, neighbour))
        events = *_demanded(seat, neighbour), swapped
    else:
        kings = (*kings, theirs)
        events = *_demanded(seat, neighbour), rulings.BLOCKED(neighbour, theirs)
    phase = "dealer" if neighbour == order[-1] else "round"
    made = (*position.swaps, swaps)
    after = _position((phase, neighbour, *position[2:5], held, made, kings, (), ()))
    return after, events
