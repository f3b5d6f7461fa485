"""The course of a deal of Old Her."""

from collections.abc import Mapping, Sequence
from typing import Any

from stecq.engine.cards import CARDS, FULL_PACK, HERALDIC_PACK, Card, Cards, suit_name, without
from stecq.engine.events import Event, Seats
from stecq.engine.game import Game, Listing
from stecq.engine.protocol import CHANCE, DEALING, Combination, Limit, maker
from stecq.engine.zones import EVERYONE, Fact, Zone

from . import rules, rulings
from .decisions import SUIT_SIGNS
from .position import DRAW, EXCHANGE, GO_ON, KEEP, SHOW, Position, Sight, Standing
from .showdown import described, verdict

Step = tuple[Position, tuple[Event, ...]]
_position = maker(Position)
_dealt, _offered = rulings.DEALT.alone(secret=True), rulings.OFFERED.alone(secret=True)

_PROMPTS = {
    DEALING: "Deal the cards one at a time, beginning with the non-dealer.",
    "propose": "Choose a card to give in exchange, or call for the cards to be shown.",
    "propose-blind": "Propose a blind exchange, or call for the cards to be shown.",
    "lose": "Draw a card blind from the non-dealer's hand.",
    "ask": "Name the card that you want.",
    "answer": "Choose a card to give in return.",
    "decide": "Keep the card received, or change it for the top of the stock.",
    "turn-up": "Turn up the top card of the stock.",
    "satisfied": "Are you satisfied? Show the cards, or go on exchanging.",
    "over": "",
}
_LABELS = {
    SHOW: "Show cards",
    EXCHANGE: "Propose an exchange",
    KEEP: "Keep it",
    DRAW: "Change at the stock",
    GO_ON: "Go on",
}


class OldHer(Game[Position, Standing]):
    """Old Her: four cards each, exchanged one by one until somebody is satisfied."""

    sight_type = Sight
    one_deal = True
    largest_hand = 4

    def __init__(self, listing: Listing, players: int, readings: Mapping[str, str]) -> None:
        super().__init__(listing, players, readings)
        if readings["pack"] == "heraldic":
            self.pack, self.suits = HERALDIC_PACK, rules.heraldic_suits()
        else:
            self.pack = FULL_PACK.only(filter(rules.in_pack, FULL_PACK.cards))
            self.suits = tuple(SUIT_SIGNS[letter] for letter in readings["suits"])
        self.figures, self.giving = readings["figures"], readings["giving"]
        self.most_exchanges = int(readings["exchanges"])
        self._places = {
            card: (self.suits.index(card.suit), -rules.value(card, self.figures))
            for card in self.pack.cards
        }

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
        """Narrow the moves down for each phase."""
        phase = position.phase
        if phase in (DEALING, "turn-up"):
            return ((position.stock, rulings.NOT_THERE),)
        if phase == "lose":
            return ((position.opponents_hand, rulings.NOT_THERE),)
        if phase == "ask":
            own = position.opponents_hand + position.offer
            wanted = tuple(f"ask {card}" for card in self.pack.cards if card not in own)
            return ((wanted, rulings.ASK_FOR_ANOTHER),)
        if phase == "answer":
            hand = position.dealers_hand
            named = tuple(card for card in position.asked if card in hand)
            return (
                ((*hand, SHOW), rulings.MUST_ANSWER),
                (hand, rulings.MUST_ANSWER),
                (named or hand, rulings.MUST_GIVE_NAMED),
            )
        if phase == "decide":
            open_words = (KEEP,) if position.closed else (KEEP, DRAW)
            return (((KEEP, DRAW), rulings.KEEP_OR_DRAW), (open_words, rulings.STOCK_CLOSED))
        if phase == "satisfied":
            return (((SHOW, GO_ON, DRAW), rulings.SHOW_OR_GO_ON), ((SHOW, GO_ON), rulings.TOO_LATE))
        blind = self.giving == "blind"
        offers = (EXCHANGE,) if blind else position.opponents_hand
        may_show = rules.may_show("non-dealer", position.exchanges, self.readings["stopping"])
        return (
            ((*offers, SHOW, DRAW), rulings.EXCHANGE_OR_SHOW if blind else rulings.GIVE_YOUR_OWN),
            ((*offers, SHOW), rulings.ONLY_DEALER_DRAWS),
            ((*offers, SHOW) if may_show else offers, rulings.ONLY_DEALER_STOPS),
        )

    def legal(self, position: Position) -> Sequence[str]:
        """Go straight to the cards that can be dealt, which are most moves."""
        return position.stock if position.phase == DEALING else self.limits(position)[-1][0]

    def step(self, position: Position, move: Any) -> Step:
        """Deal, exchange for as long as the players wish, and compare."""
        phase, dealer = position.phase, position.dealer
        if phase == DEALING:
            return _deal(position, move)
        if move == SHOW:
            call = rulings.STOPPED if position.exchanges else rulings.SHOWED_AT_ONCE
            return self._show(position, call(position.turn))
        if move == EXCHANGE:
            return position._replace(phase="lose", turn=CHANCE), (rulings.PROPOSED(1 - dealer),)
        if phase in ("propose", "lose"):
            return self._offer(position, move)
        if phase == "ask":
            wanted = CARDS[move.removeprefix("ask ")]
            after = position._replace(phase="answer", turn=dealer, asked=(wanted,))
            return after, (rulings.ASKED(1 - dealer, wanted),)
        if phase == "answer":
            return _answer(position, move)
        if phase == "turn-up":
            return self._turn_up(position, move)
        if move == KEEP:
            return self._join(position, position.offer[0], rulings.KEPT(dealer))
        if move == DRAW:
            return position._replace(phase="turn-up", turn=CHANCE), (rulings.WENT_TO_STOCK(dealer),)
        return position._replace(phase="propose", turn=1 - dealer), (rulings.WENT_ON(dealer),)

    def _offer(self, position: Position, card: Card) -> Step:
        seat = 1 - position.dealer
        phase = "ask" if self.giving == "named" else "answer"
        turn = {"chosen": position.dealer, "blind": CHANCE, "named": seat}[self.giving]
        hand = without(position.opponents_hand, card)
        after = position._replace(phase=phase, turn=turn, opponents_hand=hand, offer=(card,))
        return after, _offered(seat, card)

    def _turn_up(self, position: Position, turned: Card) -> Step:
        taken = rules.card_taken(position.offer[0], turned)
        closed = rules.closes_stock(turned, self.suits)
        after = position._replace(stock=without(position.stock, turned), closed=closed)
        if taken == turned:
            after = after._replace(rejected=position.rejected + position.offer)
            events = [rulings.TOOK(position.dealer, turned)]
        else:
            after = after._replace(hers=(*position.hers, turned))
            events = [rulings.TURNED_HER(position.dealer, turned)]
        if closed:
            events.append(rulings.CLOSED(None, turned.suit))
        return self._join(after, taken, *events)

    def _join(self, position: Position, card: Card, *events: Event) -> Step:
        """Add a card to the dealer's hand, which completes an exchange."""
        dealer, exchanges = position.dealer, position.exchanges + 1
        asks_dealer = rules.may_show("dealer", exchanges, self.readings["stopping"])
        after = position._replace(
            phase="satisfied" if asks_dealer else "propose",
            turn=dealer if asks_dealer else 1 - dealer,
            dealers_hand=(*position.dealers_hand, card),
            offer=(),
            exchanges=exchanges,
        )
        if rules.must_show(exchanges, self.most_exchanges):
            return self._show(after, *events, rulings.OUT_OF_EXCHANGES(None, exchanges))
        return after, events

    def _show(self, position: Position, *events: Event) -> Step:
        dealer = position.dealer
        hands = [self._in_order(position.hand(seat)) for seat in range(2)]
        held = [self._combination(hand) for hand in hands]
        shown = [
            rulings.SHOWED(seat, hands[seat], described(held[seat]))
            for seat in (1 - dealer, dealer)
        ]
        end = verdict(hands, held, dealer, self.suits, self.readings)
        winners = () if end.seat is None else (end.seat,)
        return position._replace(phase="over", turn=None, winners=winners), (*events, *shown, end)

    def _combination(self, hand: Cards) -> Combination | None:
        return rules.combination(hand, self.figures)

    def _in_order(self, hand: Cards) -> Cards:
        return tuple(sorted(hand, key=self._places.__getitem__))

    def winners(self, position: Position) -> Seats:
        """The winner, or nobody after a draw."""
        return position.winners

    def combinations_in(self, hand: Cards) -> list[Combination]:
        """Four cards hold one combination at most."""
        found = self._combination(hand)
        return [found] if found else []

    def sight(self, position: Position, seat: int) -> Sight:
        """The dealer sees the offered card only once he has given his own."""
        offer = position.offer if seat in _see_offer(position) else ()
        hand, asked = position.hand(seat), position.asked
        return Sight(position.phase, hand, offer, asked, position.closed, position.exchanges)

    def zones(self, position: Position) -> Sequence[Zone]:
        """Two hands, the card being passed, the stock, and the cards out of play."""
        hands = []
        for seat in range(2):
            hand = self._in_order(position.hand(seat))
            found = self._combination(hand)
            caption = described(found).capitalize() if hand else ""
            seen_by = EVERYONE if position.turn is None else (seat,)
            marked = found.cards if found else ()
            hands.append(Zone("hand", "Hand", hand, seat, seen_by, caption=caption, marked=marked))
        passing = "Offered" if position.phase in ("ask", "answer") else "Received"
        return [
            *hands,
            Zone("offer", passing, position.offer, seen_by=_see_offer(position)),
            Zone(
                "stock",
                "Stock, closed" if position.closed else "Stock",
                position.stock,
                layout="pile",
            ),
            Zone("hers", "Hers turned up", position.hers, seen_by=EVERYONE),
            Zone("rejected", "Rejected", position.rejected, layout="pile"),
        ]

    def facts(self, position: Position) -> Sequence[Fact]:
        """Who deals, the order of suits, and how many exchanges are left."""
        heraldic = self.pack is HERALDIC_PACK
        suits = ", ".join(map(_tincture, self.suits)) if heraldic else " ".join(self.suits)
        return [
            Fact("Dealer", seat=position.dealer),
            Fact("Non-dealer", seat=1 - position.dealer),
            Fact("Suits, high to low", suits),
            Fact("Exchanges", f"{position.exchanges} of {self.most_exchanges}"),
        ]

    def prompt(self, position: Position) -> str:
        """Name the choice."""
        if position.phase == "answer" and position.turn == CHANCE:
            return "Draw a card blind from the dealer's hand."
        if position.phase == "decide" and position.closed:
            return "The stock is closed, so keep the card received."
        blind = position.phase == "propose" and self.giving == "blind"
        return _PROMPTS["propose-blind" if blind else position.phase]

    def label(self, position: Position, move: str) -> str:
        """Name a move for its button."""
        if move.startswith("ask "):
            return f"Ask for the {CARDS[move.removeprefix('ask ')].name}"
        return _LABELS.get(move) or super().label(position, move)


def _tincture(suit: str) -> str:
    """Add the herald's word, which the cards bear, where it is not the plain one."""
    return suit if suit_name(suit) == suit else f"{suit_name(suit)} ({suit})"


def _see_offer(position: Position) -> Seats:
    return (1 - position.dealer,) if position.phase in ("ask", "answer") else (0, 1)


def _deal(position: Position, card: Card) -> Step:
    _, _, dealer, stock, first, second = position[:6]
    if len(first) == len(second):
        seat, first = 1 - dealer, (*first, card)
    else:
        seat, second = dealer, (*second, card)
    phase, turn = ("propose", 1 - dealer) if rules.is_dealt(second) else (DEALING, CHANCE)
    changed = phase, turn, dealer, without(stock, card), first, second
    return _position(changed + position[6:]), _dealt(seat, card)


def _answer(position: Position, card: Card) -> Step:
    after = position._replace(
        phase="decide",
        turn=position.dealer,
        opponents_hand=(*position.opponents_hand, card),
        dealers_hand=without(position.dealers_hand, card),
        asked=(),
    )
    return after, (rulings.EXCHANGED(position.dealer, card, position.offer[0], seen_by=(0, 1)),)
