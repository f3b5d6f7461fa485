"""The combinations in a hand, and which of them may be announced now."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, partial
from itertools import combinations, compress
from operator import attrgetter

from stecq.engine.cards import Cards
from stecq.engine.events import Ruling

from . import rules, rulings
from .positions import ANNOUNCED, Claim, Claims, Playing

VIRLICQUE = "virlicque"
# What a hopeful player might call a group of cards, by its shape.
_LOOKS_LIKE = {(2,): ("triche", "double-rome", "rome"), (2, 2): ("double-ningre", "village")}
_rank = attrgetter("rank")
_ALREADY = (((), rulings.ONE_AT_A_TIME),)
_NOT_NOW = (((), rulings.ONLY_ON_LEAD),)
_NONE_WHOLE = (((), rulings.BROKEN),)

Sieve = Sequence[tuple[Claims, Ruling]]


class Announcer:
    """A game's judge of combinations. It remembers what the rules have said of each group."""

    def __init__(self, readings: Mapping[str, str], target: int, *, edited: bool) -> None:
        self.announce = readings["announce"]
        self.holding = readings["holding"]
        self.overlap = readings["overlap"]
        self.values: dict[str, Callable[[Cards, bool], int | None]] = {
            VIRLICQUE: lambda cards, _: target if rules.virlicque(cards) else None,
            "triche": partial(rules.triche, tariff=readings["triche"]),
            "double-ningre": rules.double_ningre,
            "village": partial(rules.village, if_beaten=readings["beaten_village"]),
            "double-rome": rules.double_rome,
            "rome": partial(rules.rome, if_beaten=readings["beaten_rome"]),
        }
        self._edited = edited
        self._in_hand: dict[Cards, Claims] = {}
        self._of_group: dict[Cards, Claims] = {}

    def claims(self, hand: Cards) -> Claims:
        """Find every combination in a sorted hand, overlaps included."""
        # As printed, a card that is alone of its rank counts in nothing. A reader may differ.
        cards = hand if self._edited else paired(hand)
        found = self._in_hand.get(cards)
        if found is None:
            groups = [g for g in _groups(cards) if self._edited or paired(g) == g]
            found = self._in_hand[cards] = tuple([c for g in groups for c in self.formed_by(g)])
        return found

    def formed_by(self, group: Cards) -> Claims:
        """Find the combinations that use exactly these cards."""
        if group not in self._of_group:
            self._of_group[group] = tuple(
                Claim(_move(name, group), name, group, points, value(group, True) or 0)
                for name, value in self.values.items()
                if (points := value(group, False)) is not None
            )
        return self._of_group[group]

    def sieve(self, position: Playing, seat: int, playable: Cards) -> Sieve:
        """Narrow a seat's combinations down, rule by rule, to those that it may announce."""
        if position.phase == ANNOUNCED:
            return _ALREADY
        if not rules.may_announce(not position.trick, self.announce):
            return _NOT_NOW
        held = self.held(position, seat)
        if not held:
            return _NONE_WHOLE
        earlier = [call.claim.cards for call in position.calls if call.seat == seat]
        fresh = tuple([c for c in held if rules.is_unspent(c.cards, earlier, self.overlap)])
        ready = tuple([c for c in fresh if rules.announcing_cards(playable, c.cards)])
        return [(held, rulings.BROKEN), (fresh, rulings.SPENT), (ready, rulings.CANNOT_PLAY_IT)]

    def held(self, position: Playing, seat: int) -> Claims:
        """Give those of a seat's combinations that still count as in its hand."""
        hand, dealt = position.hands[seat], position.deal.claims[seat]
        return tuple([c for c in dealt if rules.is_held(c.cards, hand, self.holding)])

    def mistakes(self, hand: Cards) -> dict[str, str]:
        """Give the wrong announcements that a hand invites, each with the kind that it names."""
        return {
            _move(name, group): name
            for group in _groups(paired(hand))
            for name in _LOOKS_LIKE.get(tuple(rules.shape(group)), ())
            if all(claim.name != name for claim in self.formed_by(group))
        }


def paired(hand: Cards) -> Cards:
    """Keep the cards that share their rank with another."""
    return tuple(compress(hand, _repeated(tuple(map(_rank, hand)))))


@cache
def _repeated(ranks: tuple[str, ...]) -> tuple[bool, ...]:
    return tuple(ranks.count(rank) > 1 for rank in ranks)


def _groups(cards: Cards) -> Iterator[Cards]:
    for size in range(len(cards), 1, -1):
        yield from combinations(cards, size)


def _move(name: str, cards: Cards) -> str:
    return " ".join(("announce", name, *cards))
