"""Imagine the cards that a seat has not seen in Romestecq."""

from collections.abc import Iterator
from itertools import combinations
from random import Random
from typing import NamedTuple

from stecq.engine.cards import CARDS, Card, Cards
from stecq.engine.errors import IllegalMove, SetupError
from stecq.engine.protocol import CHANCE, View
from stecq.engine.views import history, revived
from stecq.kit.unseen import share_out

from . import rules
from .announcing import VIRLICQUE
from .flow import Romestecq
from .positions import Claim, Hands

# A real view is met within a few tries. The limit is for one that no deal could give.
MAX_TRIES = 20_000


class Heard(NamedTuple):
    """An announcement of which only the kind is known, and the card then played, if it has been."""

    seat: int
    kind: str
    played_before: Cards
    card: Card | None


class Guess(NamedTuple):
    """Every hand as it might have been dealt, and the combination behind each `Heard`."""

    hands: Hands
    claims: tuple[Claim, ...]


class Evidence:
    """What one seat can tell of the other hands."""

    def __init__(self, game: Romestecq, view: View) -> None:
        self.game = game
        standing = view["standing"]
        self.order = game.setting(standing["first_dealer"], standing["dealer"]).order
        seats = range(game.players)
        self.sizes = [0 for _ in seats]
        self.known: list[list[Card]] = [[] for _ in seats]
        self.voids: list[set[str]] = [set() for _ in seats]
        self.heard: list[Heard] = []
        self.virlicques: set[int] = set()
        self._read(view)
        seen = {card for cards in self.known for card in cards}
        self.unseen = [card for card in game.pack.cards if card not in seen]
        self._candidates = [list(self._explanations(heard)) for heard in self.heard]

    def guesses(self, rng: Random) -> Iterator[Guess]:
        """Keep dealing the unseen cards in ways that fit. Raises `SetupError` if none does."""
        failures = 0
        while failures < MAX_TRIES:
            guess = self._try(rng)
            failures = 0 if guess else failures + 1
            if guess:
                yield guess
        raise SetupError("No deal of Romestecq agrees with this view.")

    def _read(self, view: View) -> None:
        played: list[Cards] = [() for _ in self.known]
        led = ""
        for event in view["events"]:
            name, seat, facts = event["name"], event["seat"], revived(event["facts"])
            shown: Cards = ()
            if name == "dealt":
                self.sizes[seat] += 1
                shown = facts
            elif name in ("led", "followed", "threw"):
                shown = facts
                played[seat] += shown
                led = shown[0].suit if name == "led" else led
                if name == "threw":
                    self.voids[seat].add(led)
                if self.heard and self.heard[-1].card is None:
                    self.heard[-1] = self.heard[-1]._replace(card=shown[0])
            elif name == "revoke":
                shown = facts
            elif name == "showed-virlicque":
                shown = facts[0]
                self.virlicques.add(seat)
            elif name.startswith("announced-") and not facts:
                self.heard.append(Heard(seat, name.removeprefix("announced-"), played[seat], None))
            if shown:
                self.known[seat] += [card for card in shown if card not in self.known[seat]]

    def _explanations(self, heard: Heard) -> Iterator[Claim]:
        """List the combinations that an announcement could have been."""
        seat, announcer = heard.seat, self.game.announcer
        allowed = [card for card in self.unseen if card.suit not in self.voids[seat]]
        cards = sorted([*self.known[seat], *allowed], key=self.game.place)
        in_hand = tuple(card for card in cards if card not in heard.played_before)
        for group in _likely_groups(cards, heard):
            for claim in announcer.formed_by(group):
                if claim.name == heard.kind and rules.is_held(group, in_hand, announcer.holding):
                    yield claim

    def _try(self, rng: Random) -> Guess | None:
        hands = [list(cards) for cards in self.known]
        pool = self.unseen.copy()
        claims: list[Claim] = []
        for heard, candidates in zip(self.heard, self._candidates, strict=True):
            earlier = [
                c.cards for h, c in zip(self.heard, claims, strict=False) if h.seat == heard.seat
            ]
            hand = hands[heard.seat]
            room = self.sizes[heard.seat] - len(hand)
            overlap = self.game.announcer.overlap
            fresh = [c for c in candidates if rules.is_unspent(c.cards, earlier, overlap)]
            weights = [_chance_of_holding(c.cards, hand, room, pool) for c in fresh]
            if not any(weights):
                return None
            claims += rng.choices(fresh, weights)
            hand += [card for card in claims[-1].cards if card not in hand]
            pool = [card for card in pool if card not in hand]
        rooms = [size - len(hand) for size, hand in zip(self.sizes, hands, strict=True)]
        try:
            rest = share_out(pool, rooms, lambda seat, card: card.suit not in self.voids[seat], rng)
        except SetupError:
            return None
        whole = zip(hands, rest, strict=True)
        dealt = tuple([tuple(sorted(hand + more, key=self.game.place)) for hand, more in whole])
        if sum(self.sizes) == len(self.order):
            for seat, hand_dealt in enumerate(dealt):
                kinds = [claim.name for claim in self.game.announcer.claims(hand_dealt)]
                if VIRLICQUE in kinds and seat not in self.virlicques:
                    return None
        return Guess(dealt, tuple(claims))


def imagine(game: Romestecq, view: View, rng: Random) -> list[str]:
    """Give this deal's moves with the hidden ones filled in, so that they give the same view."""
    seen = history(view)
    if all(move is not None for _, move in seen):
        return [move for _, move in seen]
    evidence = Evidence(game, view)
    # An offence that ends the game, or an announcement that awaits its card, may depend on the
    # rest of the hand. Replaying the deal is the simplest test of that.
    doubtful = view["turn"] is None or any(heard.card is None for heard in evidence.heard)
    for _, guess in zip(range(MAX_TRIES), evidence.guesses(rng), strict=False):
        hands = [rng.sample(hand, len(hand)) for hand in guess.hands]
        claims, receivers = iter(guess.claims), iter(evidence.order)
        moves: list[str] = []
        for turn, move in seen:
            if turn == CHANCE and (move is None or move in CARDS):
                hand = hands[next(receivers)]
                moves.append(move or hand.pop())
            else:
                moves.append(move or next(claims).move)
        if not doubtful or _can_be_played(game, view, moves):
            return moves
    raise SetupError("No deal of Romestecq agrees with this view.")


def _likely_groups(cards: list[Card], heard: Heard) -> Iterator[Cards]:
    """List the pairs, threes or double pairs among sorted cards that hold the card played."""
    ranks: dict[str, list[Card]] = {}
    for card in cards:
        ranks.setdefault(card.rank, []).append(card)
    size = 3 if heard.kind == "triche" else 2
    groups = [group for alike in ranks.values() for group in combinations(alike, size)]
    if heard.kind in ("double-ningre", "village"):
        groups = [
            high + low for high, low in combinations(groups, 2) if high[0].rank != low[0].rank
        ]
    return (group for group in groups if heard.card is None or heard.card in group)


def _chance_of_holding(cards: Cards, hand: list[Card], room: int, pool: list[Card]) -> float:
    """Give the chance that filling a hand's `room` from the pool completes these cards."""
    chance, left = 1.0, len(pool)
    for card in cards:
        if card not in hand:
            if card not in pool or not room:
                return 0.0
            chance, room, left = chance * room / left, room - 1, left - 1
    return chance


def _can_be_played(game: Romestecq, view: View, moves: list[str]) -> bool:
    state = game.opening_of(view)
    try:
        for move in moves:
            state = state.play(move)
    except IllegalMove:
        return False
    return True
