"""The stages in which chance takes cards from the stock."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from operator import attrgetter
from typing import Any

from stecq.engine.cards import Card, Cards, without
from stecq.engine.events import Event, Ruling, Seats
from stecq.engine.protocol import CHANCE, DEALING, Limit
from stecq.kit.evidence import Evidence, Reader
from stecq.kit.messages import UNCITED, Citation
from stecq.kit.position import Place
from stecq.kit.stage import P, Stage, Table, Then

NOT_IN_PACK = UNCITED("not-in-pack", "A card must come from the pack, and {move} is not there.")


class Deal(Stage[P]):
    """Chance deals a card to each place that `order` names, or as many as the stock has.

    `order` is given the seats in turn: from the eldest hand or, in the play, from the leader.
    A place is a seat, or the name of a pile, for which `piles` may give the game's own message.
    With `turn_up`, the last card is shown and makes trumps. A second `Deal`, with a `phase` of its
    own, draws from the stock in play.
    """

    MESSAGES = {  # noqa: RUF012
        "dealt": UNCITED("dealt", "{seat} got {0}.", "{seat} got a card.", "routine"),
        "turned": UNCITED("turned", "{seat} turned up {0} for trumps."),
        "absent": NOT_IN_PACK,
    }
    fields = ("due",)
    deals = True

    def __init__(
        self,
        cite: Citation,
        order: Callable[[Seats], Sequence[Place]],
        prompt: str | Callable[[P], str] = "Deal the next card.",
        *,
        then: Then[P] | None = None,
        piles: Mapping[str, Ruling] | None = None,
        turn_up: bool = False,
        phase: str = DEALING,
        **messages: Ruling,
    ) -> None:
        super().__init__(phase, prompt, then, cite, **messages)
        self.order, self.turn_up = cache(lambda seats: tuple(order(seats))), turn_up
        self._cite, self._to_pile = cite, dict(piles or {})

        @cache
        def told(place: Place, card: Card, watchers: Seats) -> tuple[Event]:
            if isinstance(place, int):
                return (self.say.dealt(place, card, seen_by=watchers),)
            return (self._to_pile[place](None, card, seen_by=()),)

        self._told = told

    def join(self, table: Table, following: Then[P]) -> None:
        super().join(table, following)
        named = (place for place in self.order(table.rounds[0]) if isinstance(place, str))
        self.piles = tuple(dict.fromkeys((*self._to_pile, *named)))
        for pile in self.piles:
            told = self._cite(f"to-{pile}", f"The {pile} got {{0}}.", weight="routine")
            own = self._to_pile.get(pile, told)
            self._to_pile[pile] = own._replace(veiled=own.veiled or f"The {pile} got a card.")

    def begin(self, p: P, seat: int) -> None:
        p.phase, p.turn, p.due = self.phase, CHANCE, self.order(p.order)[: len(p.stock)]
        if not p.due:
            self.finish(p)

    def limits(self, p: P) -> Sequence[Limit]:
        return ((p.stock, self.say.absent),)

    legal: Callable[..., Sequence[str]] = attrgetter("stock")

    def play(self, p: P, seat: int, move: Card) -> None:
        self.give(p, p.stock.index(move))

    def give(self, p: P, number: int) -> None:
        """Deal the card that has this number in the stock."""
        stock, due = [*p.stock], p.due
        card, place = stock.pop(number), due[0]
        p.stock = tuple(stock)
        p.due = due = due[1:]
        if type(place) is int:
            hands = [*p.hands]
            hands[place] += (card,)
            p.hands, p.news = tuple(hands), self._told(place, card, p.watchers[place])
        else:
            p.lay(place, (*p.cards_at(place), card))
            p.news = self._told(place, card, ())
        if not due:
            if self.turn_up:
                p.trumps = card.suit
                p.tell(self.say.turned(p.dealer, card))
            self.finish(p)

    def readers(self) -> Mapping[str, Reader]:
        def to(pile: str | None) -> Reader:
            return lambda evidence, seat, seen: evidence.add(pile or seat, DEALING, seen)

        def turned(evidence: Evidence, seat: int, shown: Cards) -> None:
            if not evidence.slots[-1].card:
                evidence.name(evidence.slots[-1], shown[0])

        readers = {message.name: to(pile) for pile, message in self._to_pile.items()}
        last = {self.say.turned.name: turned} if self.turn_up else {}
        return {self.say.dealt.name: to(None), **readers, **last}


class Draw(Stage[P]):
    """Chance turns up one card of the stock, and `do` says what becomes of it.

    It does so with one of the events in `tells`, whose last fact is that card.
    """

    def __init__(
        self,
        phase: str,
        prompt: str,
        refusal: Ruling,
        do: Callable[[P, Card], None],
        tells: Sequence[Ruling],
    ) -> None:
        super().__init__(phase, prompt)
        self.refusal, self.do, self.tells = refusal, do, tells

    def begin(self, p: P, seat: int) -> None:
        p.phase, p.turn = self.phase, CHANCE

    def limits(self, p: P) -> Sequence[Limit]:
        return ((p.stock, self.refusal),)

    def play(self, p: P, seat: int, move: Card) -> None:
        p.stock = without(p.stock, move)
        self.do(p, move)

    def readers(self) -> Mapping[str, Reader]:
        return dict.fromkeys((message.name for message in self.tells), read_draw)


def read_draw(evidence: Evidence, seat: int, facts: tuple[Any, ...]) -> None:
    """Read an event that names cards of a seat's, and last a card turned up from the stock."""
    evidence.add("turned up", "", facts[-1:])
    evidence.show(facts[:-1], seat)
