"""Imagine the cards that a seat has not seen in Lunev's Auction.

Each unseen card that matters is a *place*: the list of cards that could lie there, given the
suits that its holder has failed to follow and the runs that the taker declared. A matching then
gives every place a card of its own, so no deal is ever tried and thrown away.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from random import Random
from typing import Any

from stecq.engine.cards import Card, Cards
from stecq.engine.errors import SetupError
from stecq.engine.protocol import View
from stecq.engine.views import history, revived

from . import rules
from .flow import Auction

Place = list[Card]


class Evidence:
    """What one seat's view says about where the cards were.

    `held` is what is known of each hand as it stood after the discard, and `barred` the suits
    that the rest of it cannot hold. The ten picked from the twenty have their own of each.
    """

    def __init__(self, game: Auction, view: View) -> None:
        self.game, self.view, self.seat = game, view, view["seat"]
        self.held: list[list[Card]] = [[] for _ in game.seats]
        self.barred: list[set[str]] = [set() for _ in game.seats]
        self.picked: list[Card] = []
        self.barred_picks: set[str] = set()
        self.picker: int | None = None
        self.aside: Cards = ()
        self.widow: Cards = ()
        self.declared: tuple[str, ...] | None = None
        self.taker: int | None = view["sight"]["taker"]
        self.twenty: Cards = revived(view["sight"]["twenty"])
        self.counts = Counter(event["name"] for event in view["events"])
        self._one_of_each_suit = {card.suit: card for card in game.pack.cards}
        self._led = game.pack.cards[0]
        for event in view["events"]:
            self._note(event["name"], event["seat"], revived(event["facts"]))
        self.moves = [seen.move for seen in history(view)]
        seen = {*self.moves, *self.aside, *self.widow}.union(*self.held)
        self.unseen = [card for card in game.pack.cards if card not in seen]

    def _note(self, name: str, seat: int, facts: tuple[Any, ...]) -> None:
        if name == "took-widow" and facts:
            self.widow = facts[0]
        elif name == "declared":
            self.declared = facts[0]
        elif name == "showed":
            self.held[seat] = list(facts[2])
        elif name == "turned":
            self.aside = facts[:1]
        elif name == "called-second":
            self.picker = facts[0]
        elif name in ("led", "played"):
            picking = seat == self.picker
            (self.picked if picking else self.held[seat]).append(facts[0])
            if name == "led":
                self._led = facts[0]
            else:
                barred = self.barred_picks if picking else self.barred[seat]
                barred.update(self._suits_denied(facts[0]))

    def _suits_denied(self, reply: Card) -> Iterable[str]:
        """Find the suits whose holder could not have answered the lead with this card."""
        trump, trumps = self.view["sight"]["trump"], self.game.trumps
        for suit, other in self._one_of_each_suit.items():
            following = rules.playable((reply, other), self._led)
            if suit != reply.suit and reply not in rules.after_duty_to_trump(
                following, trump, trumps
            ):
                yield suit

    def imagine(self, rng: Random) -> list[str]:
        """Give this deal's moves with the hidden ones filled in."""
        game, taker = self.game, self.taker
        dealt = sum(self.counts[name] for name in ("to-widow", "dealt"))
        order = game.dealing_orders[self.view["standing"]["dealer"]][:dealt]
        discarded = 0 if taker == self.seat else self.counts["discarded"]
        sizes = {seat: order.count(seat) for seat in game.seats if seat != self.seat}
        if taker in sizes:
            sizes[taker] += order.count("widow") - discarded

        pool = rng.sample(self.unseen, len(self.unseen))
        hands = self._hands(sizes, pool, rng)
        used = set().union(*hands.values())
        rest = [card for card in rng.sample(pool, len(pool)) if card not in used]
        discards = [rest.pop() for _ in range(discarded)]
        if taker in sizes:
            hands[taker] += discards
        piles: dict[int | str, list[Card]] = {
            seat: rng.sample(hand, len(hand)) for seat, hand in hands.items()
        }
        piles["widow"] = piles[taker] if taker in sizes else list(self.widow[::-1]) or rest

        hidden = list(self.aside) or [rest.pop() for _ in range(self.counts["laid-aside"])]
        hidden += [piles[place].pop() for place in order if place != self.seat]
        filling = iter(hidden + discards + self._picks(rng))
        return [move or next(filling) for move in self.moves]

    def _hands(self, sizes: dict[int, int], pool: list[Card], rng: Random) -> dict[int, list[Card]]:
        """Complete the other seats' hands from the pool."""
        places: list[Place] = []
        owners: list[int] = []
        declarer = self.taker if self.declared is not None and self.taker in sizes else None
        for seat, size in sizes.items():
            if seat != declarer:
                missing = size - len(self.held[seat])
                places += [self._possible(seat, pool)] * missing
                owners += [seat] * missing
        if declarer is None:
            cards = match(places)
        else:
            cards = self._with_declared(declarer, sizes[declarer], pool, places, rng)
            owners += [declarer] * (sizes[declarer] - len(self.held[declarer]))
        if cards is None:
            raise SetupError("No deal of Lunev's Auction agrees with this view.")
        hands = {seat: list(self.held[seat]) for seat in sizes}
        for seat, card in zip(owners, cards, strict=True):
            hands[seat].append(card)
        return hands

    def _possible(self, seat: int, pool: list[Card]) -> Place:
        return [card for card in pool if card.suit not in self.barred[seat]]

    def _with_declared(
        self, taker: int, size: int, pool: list[Card], others: list[Place], rng: Random
    ) -> list[Card] | None:
        """Give the taker his runs, then odd cards one by one that leave those runs as they are."""
        known, possible = self.held[taker], self._possible(taker, pool)
        of_rank: dict[str, Place] = {card.rank: [] for card in self.game.pack.cards}
        for card in possible:
            of_rank[card.rank].append(card)
        in_runs = Counter(rank for run in self.declared or () for rank in run.split("-"))
        owed = in_runs - Counter(card.rank for card in known)
        tried: set[tuple[str, ...]] = set()

        def complete(ranks: tuple[str, ...]) -> list[Card] | None:
            if ranks in tried:
                return None
            tried.add(ranks)
            # Another card never spoils a run, so a part with too much in it can be given up.
            part = (*known, *(of_rank[rank][0] for rank in ranks))
            if self.game.count(part)[0] != self.declared:
                return None
            cards = match([of_rank[rank] for rank in ranks] + others)
            if cards is None or len(part) == size:
                return cards and cards[len(ranks) :] + cards[: len(ranks)]
            spare = [card.rank for card in possible if card not in cards[: len(ranks)]]
            for rank in rng.sample(spare, len(spare)):
                if (found := complete(tuple(sorted((*ranks, rank))))) is not None:
                    return found
            return None

        return complete(tuple(sorted(owed.elements())))

    def _picks(self, rng: Random) -> list[Card]:
        """Imagine which of the twenty were picked, if another seat picked them."""
        if self.picker in (None, self.seat):
            return []
        possible = [
            card
            for card in self.twenty
            if card not in self.picked and card.suit not in self.barred_picks
        ]
        return self.picked + rng.sample(possible, self.counts["chose"] - len(self.picked))


def match(places: Sequence[Place]) -> list[Card] | None:
    """Give each place a card of its own, the earliest free one if possible, or None if none can.

    A place that finds its cards taken asks their holders to move, as in Kuhn's algorithm.
    """
    holder: dict[Card, int] = {}

    def fill(place: int, asked: set[Card]) -> bool:
        for card in places[place]:
            if card not in holder:
                holder[card] = place
                return True
        for card in places[place]:
            if card not in asked:
                asked.add(card)
                if fill(holder[card], asked):
                    holder[card] = place
                    return True
        return False

    if not all(fill(place, set()) for place in range(len(places))):
        return None
    return sorted(holder, key=holder.__getitem__)


def imagine(game: Auction, view: View, rng: Random) -> list[str]:
    """Give this deal's moves with the hidden ones filled in, so that they give the same view."""
    return Evidence(game, view).imagine(rng)
