"""Imagine deals that agree with a seat's view, in any game that is made of stages.

The stages read their own events into `Evidence`, and it proposes cards. Each proposal is then
played through the real rules, and stands only if the seat would have seen just what it saw. So the
evidence need only make good proposals likely: what it misses costs time, and never the truth.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from random import Random
from typing import Any, Generic, NamedTuple, Protocol

from stecq.engine.cards import Card, Pack
from stecq.engine.errors import SetupError
from stecq.engine.events import Event
from stecq.engine.protocol import CHANCE, DEALING, Offence, View
from stecq.engine.views import history, plain, revived
from stecq.kit.evidence import Evidence, Slot
from stecq.kit.stage import P, Stage
from stecq.kit.unseen import NO_DEAL

MAX_TRIES = 20_000
"""A real view is met within a few tries. The limit is for one that no deal could give."""


class Sampled(Protocol):
    """What the sampler needs of a game."""

    players: int
    pack: Pack

    @property
    def stage(self) -> Mapping[str, Stage[Any]]: ...
    @property
    def plays(self) -> Mapping[str, Callable[[Any, Any, Any], None]]: ...
    @property
    def shows(self) -> Mapping[str, str | None]: ...
    def legal(self, position: Any) -> Sequence[str]: ...
    def offences(self, position: Any) -> Sequence[Offence]: ...
    def commit(self, position: Any, offence: str) -> tuple[Any, tuple[Event, ...]]: ...


class Imagined(NamedTuple, Generic[P]):
    """A deal up to now: its moves, its position, and how likely the others were to play so."""

    moves: list[str]
    position: P
    weight: float


class Sampler(Generic[P]):
    """Deals for one view. `likelihood` weighs each move that another seat made in them."""

    def __init__(
        self,
        game: Sampled,
        opening: P,
        view: View,
        likelihood: Callable[[P, str], float] | None = None,
    ) -> None:
        self.game, self.opening, self.likelihood = game, opening, likelihood
        self.seat, self.turn, self.seen = view["seat"], view["turn"], history(view)
        self.told = [(e["name"], e["seat"], revived(e["facts"])) for e in view["events"]]
        self.evidence, self._studied, self._tries = Evidence(game.pack.cards), 0, 0
        self._hides = any(move is None for _, move in self.seen)
        if self._hides:
            self._read_events()

    def deal(self, rng: Random) -> Imagined[P]:
        """Imagine one deal, or raise a `SetupError` if none agrees with the view."""
        self._tries = 0
        while self._tries < (MAX_TRIES if self._hides else 1):
            self._tries += 1
            if (cards := self.evidence.guess(rng)) is not None:
                hidden = self._hidden_moves(cards)
                if found := self._replay(self.opening.copy(), [], 0, 1.0, hidden, rng):
                    return found
        raise SetupError(NO_DEAL)

    def _read_events(self) -> None:
        stages, seats = self.game.stage.values(), range(self.game.players)
        readers = {name: reader for stage in stages for name, reader in stage.readers().items()}
        for name, seat, facts in self.told:
            if name in readers:
                readers[name](self.evidence, seat, facts)
            elif (pile := self.game.shows.get(name, "")) is not None:
                # A card that the flow names is one that its seat played or holds, or another's.
                gone = [slot.card for player, slot in self.evidence.played if player == seat]
                named = [card for card in _cards_in(facts) if card not in gone]
                self.evidence.show(named, *[pile] if pile else [seat or 0, *seats])

    def _hidden_moves(self, cards: Mapping[Slot, Card]) -> dict[str, list[Card]]:
        hidden = self.evidence.hidden.items()
        return {phase: [s.card or cards[s] for s in reversed(slots)] for phase, slots in hidden}

    def _replay(
        self,
        p: P,
        moves: list[str],
        told: int,
        weight: float,
        hidden: dict[str, list[Card]],
        rng: Random,
        chosen: str | None = None,
    ) -> Imagined[P] | None:
        """Play on from `moves`, which gave the first so many events `told`. This changes `p`."""
        game = self.game
        for turn, seen in self.seen[len(moves) :]:
            if turn != p.turn:
                return None
            move, chosen = seen or chosen, None
            stage = game.stage[p.phase]
            known = hidden.get(DEALING if stage.deals else p.phase)
            if move is None and not known:  # A choice of which nothing is known.
                legal = game.legal(p)
                self._tries += 1
                for choice in rng.sample(legal, len(legal)) if self._tries < MAX_TRIES else ():
                    left = {phase: [*cards] for phase, cards in hidden.items()}
                    if found := self._replay(p.copy(), [*moves], told, weight, left, rng, choice):
                        return found
                return None
            move = move or (known or []).pop()
            if stage.deals and move in p.stock:
                is_legal = True  # A card dealt, which is most moves.
            else:
                is_offence = any(move == offence.move for offence in game.offences(p))
                if seen and len(moves) >= self._studied and self._hides and not is_offence:
                    self._studied = len(moves) + 1
                    stage.study(self.evidence, p, move)
                if not (is_legal := move in game.legal(p)) and not is_offence:
                    return None
                if is_legal and self.likelihood and turn not in (CHANCE, self.seat):
                    weight *= self.likelihood(p, move)
            if is_legal:
                p.news = ()
                game.plays[p.phase](p, turn, move)
            else:
                p = game.commit(p, move)[0]
            moves.append(move)
            if (told := self._agrees(p.news, told)) < 0:
                return None
        return Imagined(moves, p, weight) if (p.turn, told) == (self.turn, len(self.told)) else None

    def _agrees(self, news: Sequence[Event], told: int) -> int:
        """Count these events on from those `told`, or give -1 if the seat saw others."""
        for message, seat, facts, seen_by in news:
            is_seen = seen_by is None or self.seat in seen_by
            if is_seen or message.veiled:
                event = message.name, seat, facts if is_seen else ()
                if told == len(self.told):
                    return -1
                if event != self.told[told] and plain(event) != plain(self.told[told]):
                    return -1
                told += 1
        return told


def _cards_in(facts: object) -> Iterator[Card]:
    if isinstance(facts, Card):
        yield facts
    elif isinstance(facts, tuple):
        for fact in facts:
            yield from _cards_in(fact)
