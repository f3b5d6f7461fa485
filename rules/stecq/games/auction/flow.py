"""The course of a game of Lunev's Auction: the deal, and which stage each move belongs to."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from stecq.engine.cards import FULL_PACK, Card, Cards, without
from stecq.engine.events import Event, Seats
from stecq.engine.game import Game, Listing
from stecq.engine.protocol import (
    BETWEEN_DEALS,
    CHANCE,
    DEALING,
    MAX_DEALS,
    SHUFFLE,
    Combination,
    Limit,
)
from stecq.engine.zones import Fact, Zone

from . import bidding, display, recontest, rules, rulings, show
from .decisions import LARGEST_PURSE
from .position import (
    BIDDING,
    CALL,
    CALLING,
    CHALLENGING,
    CHOOSING,
    DISCARDING,
    PASS,
    TRICKS,
    Deal,
    Position,
    Sale,
    Sight,
    Standing,
    Step,
    from_fields,
    put,
    spelt,
)

_dealt, _to_widow = rulings.DEALT.alone(secret=True), rulings.TO_WIDOW.alone(secret=True)
_WORDS: dict[str, tuple[Limit]] = {
    CALLING: (((PASS, CALL), rulings.CALL_OR_PASS),),
    CHALLENGING: (((PASS, CALL), rulings.CALL_AGAIN_OR_PASS),),
    BETWEEN_DEALS: (((SHUFFLE,), rulings.DEAL_OVER),),
}


class Auction(Game[Position, Standing]):
    """Lunev's Auction, to 36 points."""

    sight_type = Sight
    largest_hand = 36

    def __init__(self, listing: Listing, players: int, readings: Mapping[str, str]) -> None:
        super().__init__(listing, players, readings)
        self.pack = FULL_PACK.only(rules.pack())
        self.pack_size = len(self.pack.cards)
        self.purse = int(readings["purse"])
        self.trumps = readings["trumps"]
        self.seats = tuple(range(players))
        self.after = tuple(rules.round_from_left(seat, players) for seat in self.seats)
        self.dealing_orders = tuple(rules.dealing_order(seats) for seats in self.after)
        self.heights = {card: rules.height(card) for card in self.pack.cards}
        self._places = {c: n for n, c in enumerate(sorted(self.heights, key=rules.height))}

    def first_standing(self) -> Standing:
        """Seat 0 deals, and the purses are full."""
        return Standing(0, (0,) * self.players, (self.purse,) * self.players, bank=0, deals=0)

    def bounds(self) -> Mapping[str, range]:
        """Scores may pass 36, as they do when equals play on."""
        return {
            "dealer": range(self.players),
            "scores": range(1_000_001),
            "purses": range(LARGEST_PURSE + 1),
            "bank": range(1_000_001),
            "deals": range(MAX_DEALS),
        }

    def opening(self, standing: Standing) -> Position:
        """Start with the whole pack."""
        dealer, scores, purses, bank, deals = standing
        nothing = ((),) * self.players
        deal, sale = Deal(dealer, scores, deals), Sale(purses, bank, nothing)
        return Position(DEALING, CHANCE, deal, sale, nothing, (), self.pack.cards)

    def limits(self, position: Position) -> Sequence[Limit]:
        """Narrow the moves down, as the stage of the deal requires."""
        phase = position.phase
        if phase == DEALING:
            return ((position.stock, rulings.NOT_IN_PACK),)
        seat = position.turn or 0
        if phase == TRICKS:
            return recontest.limits(self, position, seat)
        if phase == BIDDING:
            return bidding.limits(position.sale, seat)
        if phase == DISCARDING:
            return ((position.hands[seat], rulings.CANNOT_DISCARD),)
        if phase == CHOOSING:
            return ((position.spare, rulings.NOT_OF_TWENTY),)
        return _WORDS[phase]

    def legal(self, position: Position) -> Sequence[str]:
        """Go straight to the cards that can be dealt or led, which are most moves."""
        if position.phase == DEALING:
            return position.stock
        if position.phase == TRICKS and not len(position.played) % 2:
            return position.hands[position.turn or 0]
        return self.limits(position)[-1][0]

    def step(self, position: Position, move: Any) -> Step:
        """Hand the move to its stage."""
        return _STAGES[position.phase](self, position, position.turn or 0, move)

    def next_deal(self, position: Position) -> tuple[Standing, Event]:
        """Pass the deal to the left."""
        deal, sale = position.deal, position.sale
        dealer = self.after[deal.dealer][0]
        standing = Standing(dealer, deal.scores, sale.purses, sale.bank, deal.deals + 1)
        return standing, rulings.DEAL_PASSED(dealer)

    def winners(self, position: Position) -> Seats:
        """Give those who took the bank."""
        return position.deal.winners

    def profits(self, position: Position) -> tuple[int, ...]:
        """Compare each purse with a full one."""
        return tuple(purse - self.purse for purse in position.sale.purses)

    def combinations_in(self, hand: Cards) -> list[Combination]:
        """Give the best division into runs."""
        scored = rules.scored_runs(self.by_rank(hand), self.readings["duplicates"])
        return [Combination("run", run, points, "auction.show") for run, points in scored]

    def count(self, hand: Cards) -> tuple[tuple[str, ...], int]:
        """Give a hand's runs, as a player would declare them, and their points."""
        names, total = [], 0
        for run, points in rules.scored_runs(hand, self.readings["duplicates"]):
            names.append(spelt(run))
            total += points
        return tuple(names), total

    def by_rank(self, cards: Iterable[Card]) -> Cards:
        """Sort cards from low to high."""
        return tuple(sorted(cards, key=self._places.__getitem__))

    def sight(self, position: Position, seat: int) -> Sight:
        """Each knows his own hand, and all that was said, paid or played."""
        deal, sale, played = position.deal, position.sale, position.played
        return Sight(
            seat,
            position.phase,
            position.hands[seat],
            deal.scores,
            sale.purses[seat],
            sale.bank,
            sale.bids,
            sale.standing_bid,
            deal.taker,
            deal.declared,
            deal.trump,
            deal.victor,
            deal.twenty,
            played,
            played[-1] if len(played) % 2 else None,
        )

    def zones(self, position: Position) -> Sequence[Zone]:
        """Say where every card lies."""
        return display.zones(self, position)

    def facts(self, position: Position) -> Sequence[Fact]:
        """Give the scores, the money, the roles and the trumps."""
        return display.facts(self, position)

    def prompt(self, position: Position) -> str:
        """Name the choice, and what hangs on it."""
        return display.prompt(self, position)

    def label(self, position: Position, move: str) -> str:
        """Say what a pass or a call means at this stage."""
        return display.LABELS.get((position.phase, move)) or super().label(position, move)


def _deal(game: Auction, position: Position, _: int, card: Card) -> Step:
    phase, turn, deal, sale, hands, widow, stock, _spare, _played, _takers = position
    if not deal.aside:
        aside, stock = rules.lay_aside(stock, card)
        after = Position(DEALING, CHANCE, deal._replace(aside=(aside,)), sale, hands, widow, stock)
        return after, (rulings.LAID_ASIDE(None, aside, seen_by=()),)
    order = game.dealing_orders[deal.dealer]
    dealt = game.pack_size - len(stock)
    place, stock = order[dealt - 1], without(stock, card)
    if isinstance(place, int):
        hands, told = put(hands, place, hands[place] + (card,)), _dealt(place, card)
    else:
        widow, told = (*widow, card), _to_widow(None, card)
    if not stock or dealt == len(order):
        phase, turn = BIDDING, game.after[deal.dealer][0]
    after = from_fields((phase, turn, deal, sale, hands, widow, stock, (), (), ()))
    return after, told


_STAGES: dict[str, Callable[[Auction, Position, int, Any], Step]] = {
    DEALING: _deal,
    BIDDING: bidding.speak,
    DISCARDING: show.discard,
    CALLING: recontest.answer,
    TRICKS: recontest.play,
    CHALLENGING: recontest.challenge,
    CHOOSING: recontest.choose,
}
