"""The course of a match of Auction Pitch."""

from collections.abc import Mapping, Sequence
from typing import Any

from stecq.engine.cards import FULL_PACK, Card, without
from stecq.engine.events import Event, Seats
from stecq.engine.game import Game, Listing
from stecq.engine.protocol import BETWEEN_DEALS, CHANCE, DEALING, MAX_DEALS, SHUFFLE, Limit, maker
from stecq.engine.zones import Fact, Zone

from . import display, foster, rules, rulings, scoring
from .position import (
    ACCEPT,
    PASS,
    PITCH,
    REFUSE,
    SELL,
    TRUMPS,
    Contract,
    Position,
    Sight,
    Standing,
    Trick,
)

Step = tuple[Position, tuple[Event, ...]]
_position, _trick = maker(Position), maker(Trick)
_dealt = rulings.DEALT.alone(secret=True)
_played, _took = rulings.PLAYED.alone(), rulings.TOOK.alone()

_LIMITS = {
    "offer": (((SELL, PITCH), rulings.SELL_OR_PITCH),),
    "sale": (((ACCEPT, REFUSE), rulings.ACCEPT_OR_REFUSE),),
    BETWEEN_DEALS: (((SHUFFLE,), rulings.DEAL_IS_OVER),),
}


class Pitch(Game[Position, Standing]):
    """Auction Pitch: bid for the right to name trumps, and play for High, Low, Jack and Game."""

    pack = FULL_PACK
    sight_type = Sight

    def __init__(self, listing: Listing, players: int, readings: Mapping[str, str]) -> None:
        super().__init__(listing, players, readings)
        self.selling, self.trumping = readings["selling"] == "sold", readings["trumping"]
        self.bids = {f"bid {n}": n for n in foster.higher_bids(0)}
        self._orders = [foster.dealing_order(dealer, players) for dealer in range(players)]
        free = self.trumping == "any-time"
        self._must_follow = rulings.MUST_FOLLOW_OR_TRUMP if free else rulings.MUST_FOLLOW

    def first_standing(self) -> Standing:
        """Seat 0 deals."""
        return Standing(0, (0,) * self.players, 1)

    def bounds(self) -> Mapping[str, range]:
        """Nobody is out yet."""
        scores = range(-10_000, next(filter(rules.is_out, range(10_000)), 10_000))
        return {"dealer": range(self.players), "scores": scores, "deal": range(1, MAX_DEALS + 1)}

    def opening(self, standing: Standing) -> Position:
        """Start with the whole pack."""
        return Position(DEALING, CHANCE, standing, self.pack.cards, ((),) * self.players)

    def limits(self, position: Position) -> Sequence[Limit]:
        """Narrow the moves down for each phase."""
        phase, turn, _, stock, hands, contract, trick, tricks = position
        if phase == DEALING:
            return ((stock, rulings.NOT_IN_PACK),)
        hand = hands[turn or 0]
        if phase == "play":
            held = hand, rulings.NOT_HELD
            if trick:
                allowed = rules.playable(hand, trick[0].suit, contract.trumps, self.trumping)
                return held, (allowed, self._must_follow)
            if tricks:
                return (held,)
            return held, (rules.first_leads(hand, contract.trumps), rulings.MUST_LEAD_TRUMP)
        if phase == "naming":
            suits = tuple(move for move, suit in TRUMPS.items() if rules.first_leads(hand, suit))
            return (tuple(TRUMPS), rulings.NAME_TRUMPS), (suits, rulings.NO_SUCH_TRUMP)
        return self._bids(position) if phase == "bidding" else _LIMITS[phase]

    def legal(self, position: Position) -> Sequence[str]:
        """Go straight to the cards that can be dealt, which are half of all moves."""
        return position.stock if position.phase == DEALING else self.limits(position)[-1][0]

    def _bids(self, position: Position) -> Sequence[Limit]:
        score = position.standing.scores[self._eldest(position)]
        limit = self.readings["limit"] if self.selling else "none"
        above = foster.higher_bids(position.contract.bid)
        higher = [move for move, bid in self.bids.items() if bid in above]
        allowed = [move for move in higher if rules.may_bid(self.bids[move], score, limit)]
        return (
            ((PASS, *self.bids), rulings.BID_OR_PASS),
            ((PASS, *higher), rulings.TOO_LOW),
            ((PASS, *allowed), rulings.PUTS_SELLER_OUT),
        )

    def step(self, position: Position, move: Any) -> Step:
        """Deal, sell the pitch, name trumps, play six tricks, and count."""
        phase, seat = position.phase, position.turn or 0
        if phase == DEALING:
            return self._deal(position, move)
        if phase == "play":
            return self._play(position, seat, move)
        if phase == "bidding":
            return self._bid(position, seat, move)
        if phase == "naming":
            contract = position.contract._replace(trumps=TRUMPS[move])
            return position._replace(phase="play", contract=contract), (
                rulings.NAMED(seat, contract.trumps),
            )
        if move == SELL:
            return position._replace(phase="bidding", turn=(seat + 1) % self.players), (
                rulings.INVITED(seat),
            )
        if move == ACCEPT:
            return self._sell(position, seat)
        bid = position.contract.bid if move == REFUSE else foster.higher_bids(0)[-1]
        ruling = rulings.REFUSED if move == REFUSE else rulings.PITCHED_UNASKED
        return _to_naming(position, seat, bid), (ruling(seat, bid),)

    def _eldest(self, position: Position) -> int:
        return (position.standing.dealer + 1) % self.players

    def _deal(self, position: Position, card: Card) -> Step:
        phase, turn, standing, stock, held, contract, _, _ = position
        order, dealt = self._orders[standing.dealer], len(self.pack.cards) - len(stock)
        seat, hands = order[dealt], [*held]
        hands[seat] += (card,)
        if dealt + 1 == len(order):
            phase, turn = "offer" if self.selling else "bidding", self._eldest(position)
        fields = phase, turn, standing, without(stock, card), tuple(hands), contract, (), ()
        return _position(fields), _dealt(seat, card)

    def _bid(self, position: Position, seat: int, move: str) -> Step:
        contract = position.contract if move == PASS else Contract(seat, self.bids[move])
        said = rulings.PASSED(seat) if move == PASS else rulings.BID(seat, contract.bid)
        after = position._replace(turn=(seat + 1) % self.players, contract=contract)
        if seat != position.standing.dealer:
            return after, (said,)
        if contract.seat is None:
            eldest = self._eldest(position)
            return _to_naming(after, eldest, 0), (said, rulings.NO_BIDS(eldest))
        if self.selling:
            return after._replace(phase="sale"), (said,)
        won = rulings.OUTBID_ALL(contract.seat, contract.bid)
        return _to_naming(after, contract.seat, contract.bid), (said, won)

    def _sell(self, position: Position, seller: int) -> Step:
        buyer, bid, scores = (
            position.contract.seat,
            position.contract.bid,
            list(position.standing.scores),
        )
        scores[seller] += bid
        standing = position.standing._replace(scores=tuple(scores))
        after, sold = position._replace(standing=standing), rulings.SOLD(seller, buyer, bid)
        if rules.is_out(scores[seller]):
            return self._close(after, [sold])
        return after._replace(phase="naming", turn=buyer), (sold,)

    def _play(self, position: Position, seat: int, card: Card) -> Step:
        _, _, standing, stock, held, contract, trick, tricks = position
        hands, following = [*held], (seat + 1) % self.players
        hands[seat] = without(held[seat], card)
        trick += (card,)
        if len(trick) < self.players:
            fields = "play", following, standing, stock, tuple(hands), contract, trick, tricks
            return _position(fields), _played(seat, card)
        best = foster.winning_card(trick, contract.trumps)
        winner = (following + trick.index(best)) % self.players
        tricks += (_trick((following, trick, winner)),)
        after = _position(("play", winner, standing, stock, tuple(hands), contract, (), tricks))
        events = _played(seat, card) + _took(winner, best)
        if hands[winner]:
            return after, events
        scores, counted = scoring.count(standing.scores, contract, tricks)
        after = after._replace(standing=standing._replace(scores=scores))
        return self._close(after, [*events, *counted])

    def _close(self, position: Position, events: list[Event]) -> Step:
        ends = [rulings.WON(s, position.standing.scores[s]) for s in self.winners(position)]
        if not ends and position.standing.deal < MAX_DEALS:
            return position._replace(phase=BETWEEN_DEALS, turn=CHANCE), tuple(events)
        ends = ends or [rulings.CAPPED(None, MAX_DEALS)]
        return position._replace(phase="over", turn=None), (*events, *ends)

    def next_deal(self, position: Position) -> tuple[Standing, Event]:
        """The deal passes to the left."""
        dealer, (_, scores, deal) = self._eldest(position), position.standing
        return Standing(dealer, scores, deal + 1), rulings.DEAL_PASSED(dealer)

    def winners(self, position: Position) -> Seats:
        """The seat that is out. Counting stops there, so there is never a second."""
        return tuple(s for s, score in enumerate(position.standing.scores) if rules.is_out(score))

    def sight(self, position: Position, seat: int) -> Sight:
        """A seat sees its hand, and all that is bid and played."""
        phase, _, (dealer, scores, _), _, hands, (_, bid, trumps), trick, _ = position
        sellers = scores[(dealer + 1) % self.players]
        return Sight(phase, hands[seat], bid, trumps, trick, scores[seat], sellers)

    def zones(self, position: Position) -> Sequence[Zone]:
        """Say where every card lies."""
        return display.zones(position)

    def facts(self, position: Position) -> Sequence[Fact]:
        """Give the roles, the scores, the bid and trumps."""
        return display.facts(position, selling=self.selling)

    def prompt(self, position: Position) -> str:
        """Name the choice."""
        return display.prompt(position)

    def label(self, position: Position, move: str) -> str:
        """Name a move for its button."""
        return display.LABELS.get(move) or super().label(position, move)


def _to_naming(position: Position, pitcher: int, bid: int) -> Position:
    return position._replace(phase="naming", turn=pitcher, contract=Contract(pitcher, bid))
