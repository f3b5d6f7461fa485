"""What a seat can tell of the cards that it has not seen."""

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import Any

from stecq.engine.cards import Card, Cards
from stecq.engine.errors import SetupError
from stecq.kit.position import Place
from stecq.kit.unseen import NO_DEAL, share_out

PACK = "pack"


class Slot:
    """One card that came from a `source`. It is known, or else known only not to be `barred`."""

    def __init__(self, source: str) -> None:
        self.source = source
        self.card: Card | None = None
        self.barred: set[Card] = set()


class Guess:
    """Cards for the slots, as they are being filled. The `pool` is what is left, shuffled."""

    def __init__(self, pool: list[Card], rng: Random) -> None:
        self.pool, self.rng = pool, rng
        self.cards: dict[Slot, Card] = {}

    def held(self, slots: Iterable[Slot]) -> list[Card]:
        """List the cards that these slots have so far."""
        return [card for slot in slots if (card := slot.card or self.cards.get(slot))]

    def fill(self, slots: Iterable[Slot], fits: Callable[[Card], bool]) -> bool:
        """Put a card that fits into one of these slots, and tell whether there was one."""
        for slot in slots:
            if not slot.card and slot not in self.cards:
                for card in self.pool:
                    if card not in slot.barred and fits(card):
                        self.pool.remove(card)
                        self.cards[slot] = card
                        return True
        return False


class Evidence:
    """A slot for each card dealt, followed from place to place as the events tell.

    `unseen` holds what is left of each source. `hidden` lists, for the dealing and each other
    phase, the slots whose cards were the moves that the seat did not see. `kept` is the hand that
    was left after each card played. A clue fills some slots so as to meet what was said of a hand,
    or fails.
    """

    def __init__(self, pack: Cards) -> None:
        self.slots: list[Slot] = []
        self.places: dict[Place, list[Slot]] = defaultdict(list)
        self.unseen: dict[str, Counter[Card]] = {PACK: Counter(pack)}
        self.hidden: dict[str, list[Slot]] = defaultdict(list)
        self.played: list[tuple[int, Slot]] = []
        self.kept: deque[list[Slot]] = deque()
        self.clues: list[Callable[[Guess], bool]] = []
        self.notes: dict[str, Any] = {}
        """For a stage to remember something from one event to the next."""

    def add(self, place: Place, phase: str, seen: Sequence[Card], source: str = PACK) -> Slot:
        """Note that a card came to a place by a move, which the seat may have `seen`."""
        slot = Slot(source)
        self.slots.append(slot)
        self.places[place].append(slot)
        if seen:
            self.name(slot, seen[0])
        else:
            self.hidden[phase].append(slot)
        return slot

    def name(self, slot: Slot, card: Card) -> None:
        """Note which card a slot is."""
        slot.card = card
        self.unseen[slot.source][card] -= 1

    def show(self, cards: Iterable[Card], *places: Place) -> None:
        """Note that these cards lie in the first of the places that has room, unless known."""
        known = [slot.card for slot in self.places[places[0]]]
        for card in cards:
            if card in known:
                known.remove(card)
                continue
            for slot in (slot for place in places for slot in self.places[place]):
                if not slot.card and self.unseen[slot.source][card] > 0:
                    self.name(slot, card)
                    break

    def remove(self, place: Place, card: Card | None) -> Slot:
        """Take a card from a place, or with None one that is not known."""
        self.show([card] if card else [], place)
        for slot in self.places[place]:
            if slot.card == card:
                self.places[place].remove(slot)
                return slot
        raise SetupError(NO_DEAL)

    def guess(self, rng: Random) -> dict[Slot, Card] | None:
        """Give each unknown slot a card, or None if this attempt comes to a dead end."""
        pools = {source: list(cards.elements()) for source, cards in self.unseen.items()}
        guess = Guess(pools[PACK], rng)
        if self.clues:
            rng.shuffle(guess.pool)
            if not all(clue(guess) for clue in self.clues):
                return None
        for source, pool in pools.items():
            slots = [
                s for s in self.slots if s.source == source and not (s.card or s in guess.cards)
            ]
            cards = share_out(pool, [slot.barred for slot in slots], rng)
            if cards is None:
                return None
            guess.cards.update(zip(slots, cards, strict=True))
        return guess.cards


Reader = Callable[[Evidence, Any, tuple[Any, ...]], object]
"""Reads an event's seat and facts into the evidence. A veiled event has no facts."""
