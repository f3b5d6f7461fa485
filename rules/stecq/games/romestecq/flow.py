"""The course of a game of Romestecq. Each stage has its own module; this one joins them."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from stecq.engine.cards import FULL_PACK, Card, Cards
from stecq.engine.errors import SetupError, listed
from stecq.engine.events import Event, Seats
from stecq.engine.game import AnyState, Game
from stecq.engine.protocol import (
    BETWEEN_DEALS,
    CHANCE,
    DEALING,
    MAX_DEALS,
    SHUFFLE,
    Combination,
    Limit,
    Offence,
)
from stecq.engine.zones import Fact, Zone

from . import dealing, display, first_dealer, offences, rules, rulings, tricks
from .announcing import Announcer
from .positions import (
    ANNOUNCED,
    CUT,
    CUTTING,
    DRAWING,
    NAMING,
    PLAYING,
    Choosing,
    Dealing,
    Playing,
    Position,
    Setting,
    Sight,
    Standing,
    Step,
    dealer_of,
)

if TYPE_CHECKING:
    from stecq.engine.game import Listing

MAX_SCORE = 1_000_000
_TAKING_A_CARD = frozenset((DEALING, DRAWING))
_IN_THE_TRICKS = frozenset((PLAYING, ANNOUNCED))
_ONLY_MOVE = {CUTTING: (CUT,), BETWEEN_DEALS: (SHUFFLE,)}
_REFUSALS = {
    NAMING: rulings.NOT_A_DEALER,
    CUTTING: rulings.CUT_FIRST,
    BETWEEN_DEALS: rulings.SHUFFLE_FIRST,
}


class Romestecq(Game[Position, Standing]):
    """Romestecq, as a whole match.

    `rounds[seat]` lists the seats in turn from that one, and `place` sorts a hand.
    """

    sight_type = Sight
    clockwise = False
    largest_hand = 5

    def __init__(self, listing: "Listing", players: int, readings: Mapping[str, str]) -> None:
        super().__init__(listing, players, readings)
        self.pack = FULL_PACK.only(card for card in FULL_PACK.cards if rules.strength(card))
        by_rank = sorted(self.pack.cards, key=rules.strength, reverse=True)
        self.place = {card: place for place, card in enumerate(by_rank)}.__getitem__
        self.rounds = tuple(self._round_from(seat) for seat in range(players))
        self.target = rules.target(players, int(readings["target"]))
        self.announcer = Announcer(readings, self.target, edited=listing.is_edited)
        self._settings: dict[tuple[int, int], Setting] = {}

    def start(self, /, **setup: object) -> AnyState:
        """Begin a game, unless the set-up's scores would have ended it already."""
        state = super().start(**setup)
        standing = Standing(**state.standing)
        firsts = range(self.players) if standing.dealer is None else (standing.first_dealer,)
        for side in (side for first in firsts for side in self.setting(first, first).sides):
            if rules.side_score(side, standing.scores) >= self.target:
                raise SetupError(
                    f"The set-up's scores must leave every side short of {self.target}, and that"
                    f" of seat{'s' if side[1:] else ''} {listed(side)} is not.",
                    "romestecq.game",
                )
        return state

    def first_standing(self) -> Standing:
        """Nobody has scored, and the dealer has yet to be found."""
        return Standing(dealer=None, first_dealer=0, scores=(0,) * self.players, deals=0)

    def bounds(self) -> Mapping[str, range]:
        """Penalties can take a seat's score far below nothing, and its partner's above the game."""
        seats, scores = range(self.players), range(-MAX_SCORE, MAX_SCORE + 1)
        return {"dealer": seats, "first_dealer": seats, "scores": scores, "deals": range(MAX_DEALS)}

    def setting(self, first_dealer: int, dealer: int) -> Setting:
        """Work out the sides and the order of a deal."""
        key = first_dealer, dealer
        return self._settings.get(key) or self._settings.setdefault(key, self._set_out(*key))

    def opening(self, standing: Standing) -> Position:
        """Find a dealer if there is none, or else offer the pack to be cut."""
        if standing.dealer is None:
            return first_dealer.opening(self, standing)
        setting = self.setting(standing.first_dealer, standing.dealer)
        return Dealing(CUTTING, CHANCE, standing, setting, self.pack.cards, ())

    def legal(self, position: Any) -> Sequence[str]:
        """Give the legal moves: the last of the `limits`, without the cost of the others."""
        phase = position.phase
        if phase in _TAKING_A_CARD:
            stock: Cards = position.stock
            return stock
        if phase in _IN_THE_TRICKS:
            return tricks.legal(self, position, position.turn)
        if phase == NAMING:
            return tuple(f"dealer {seat}" for seat in self.rounds[position.turn])
        return _ONLY_MOVE[phase]

    def limits(self, position: Position) -> Sequence[Limit]:
        """Only in the play is there more than one way to go wrong."""
        if isinstance(position, Playing) and position.turn is not None and position.turn >= 0:
            return tricks.limits(self, position, position.turn)
        return ((self.legal(position), _REFUSALS.get(position.phase, rulings.NOT_IN_PACK)),)

    def step(self, position: Position, move: Any) -> Step:
        """Hand the move to the stage that it belongs to."""
        if type(position) is Dealing:
            if type(move) is Card:
                return dealing.deal(self, position, move)
            if move == CUT:
                return dealing.cut(self, position)
        elif type(position) is Playing and (seat := position.turn) is not None:
            if type(move) is Card:
                return tricks.play(self, position, seat, move)
            if move.startswith("announce"):
                return tricks.announce(position, seat, move)
        if isinstance(position, Choosing):
            return first_dealer.step(self, position, move)
        return offences.commit(self, position, move)

    def next_deal(self, position: Position) -> tuple[Standing, Event]:
        """Pass the deal, except after a misdeal."""
        if not isinstance(position, Playing):
            first = dealer_of(position) or 0
            standing = position.standing._replace(dealer=first, first_dealer=first)
            return standing, rulings.FIRST_DEAL(first)
        before, dealer = position.deal.standing, position.deal.setting.dealer
        ruling = rulings.DEALT_AGAIN
        if position.past:
            dealer = rules.next_dealer(dealer, self.players, self.readings["seating"])
            ruling = rulings.DEAL_PASSED
        standing = Standing(dealer, before.first_dealer, position.scores, before.deals + 1)
        return standing, ruling(dealer)

    def offences(self, position: Position) -> Sequence[Offence]:
        """List the offences, if penalties are on."""
        punished = self.readings["penalties"] == "on"
        return tuple(offences.possible(self, position)) if punished else ()

    def winners(self, position: Position) -> Seats:
        """Give the winning side."""
        return position.winners if isinstance(position, Playing) else ()

    def sides(self, position: Position) -> tuple[Seats, ...]:
        """Give the sides. Four have none until the first dealer is found."""
        if not isinstance(position, Choosing):
            return (position if isinstance(position, Dealing) else position.deal).setting.sides
        dealer = dealer_of(position)
        if dealer is None and self.players == 4:
            return super().sides(position)
        return self.setting(dealer or 0, dealer or 0).sides

    def sight(self, position: Position, seat: int) -> Sight:
        """Each sees the table, his own hand and any that is shown to him."""
        if isinstance(position, Choosing):
            side = next(side for side in self.sides(position) if seat in side)
            return Sight(seat, side, position.standing.scores, proposed=position.named)
        if isinstance(position, Dealing):
            position = dealing.picked_up(self, position)
        setting, hands, trick = position.deal.setting, position.hands, position.trick
        side = setting.side_of[seat]
        shown = tuple([hands[s] for s in side if s != seat and seat in setting.watchers[s]])
        suit = trick[0].suit if trick else ""
        return Sight(seat, side, position.scores, hands[seat], shown, trick, position.leader, suit)

    def combinations_in(self, hand: Cards) -> list[Combination]:
        """Give all that a hand could announce. A virlicque counts as the whole target."""
        claims = self.announcer.claims(tuple(sorted(hand, key=self.place)))
        return [
            Combination(name, claim.cards, claim.points, f"romestecq.{name}")
            for name in self.announcer.values
            for claim in claims
            if claim.name == name
        ]

    def zones(self, position: Position) -> Sequence[Zone]:
        """The hands, the trick, the tricks taken and the cards left over."""
        return list(display.zones(self, position))

    def facts(self, position: Position) -> Sequence[Fact]:
        """The target, the dealer, the scores and the announcements."""
        return list(display.facts(self, position))

    def prompt(self, position: Position) -> str:
        """Say what is to be done."""
        return display.prompt(self, position)

    def label(self, position: Position, move: str) -> str:
        """Name a move for its button."""
        if move in self.pack.cards:
            return super().label(position, move)
        return display.label(self, position, move)

    def _round_from(self, seat: int) -> Seats:
        seats = [seat]
        while len(seats) < self.players:
            seats.append(rules.on_right(seats[-1], self.players))
        return tuple(seats)

    def _set_out(self, first_dealer: int, dealer: int) -> Setting:
        players, readings = self.players, self.readings
        if players == 4:
            sides = rules.sides_of_four(first_dealer, readings["seating"])
        elif players == 6:
            sides = rules.sides_of_six(readings["sides"])
        else:
            sides = tuple((seat,) for seat in range(players))
        sides = tuple(sorted(tuple(sorted(side)) for side in sides))
        side_of = tuple(next(side for side in sides if seat in side) for seat in range(players))
        hands = readings["hands"]
        watchers = tuple(rules.who_sees_hand(s, side, hands) for s, side in enumerate(side_of))
        order = rules.dealing_order((*self.rounds[dealer][1:], dealer), readings["packets"])
        shares = tuple(tuple(each == seat for each in order) for seat in range(players))
        if readings["first_lead"] == "right":
            leader = rules.first_leader_after_diderot(dealer, players)
        else:
            leader = rules.first_leader(dealer)
        cutter = rules.cutter(dealer, players)
        return Setting(dealer, sides, side_of, watchers, order, shares, cutter, leader)
