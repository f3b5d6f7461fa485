"""The offences that can be committed when penalties are on, and what they cost."""

from collections.abc import Iterator, Sequence

from stecq.kit import CARDS, DEALING, Event, Offence

from . import messages as say
from . import rules
from .flow import RomestecqFlow
from .seating import RomestecqPosition


class Romestecq(RomestecqFlow):
    """The whole game, with its offences."""

    rules = rules

    def offences(self, position: RomestecqPosition) -> Sequence[Offence]:
        return tuple(self._offences(position)) if self.readings["penalties"] == "on" else ()

    def _offences(self, p: RomestecqPosition) -> Iterator[Offence]:
        in_play, seat = p.phase in self.tricks.phases, p.turn or 0
        if p.phase in ("cut", DEALING) or (in_play and not (p.tricks or p.trick or p.calls)):
            yield Offence(p.dealer, f"misdeal {p.dealer}", "Misdeal")
        if not in_play:
            return
        for other in self.rounds[seat][1:]:
            if p.hands[other]:
                yield Offence(other, f"out-of-turn {other}", "Play out of turn")
        for card in p.hands[seat]:
            if card not in self.tricks.playable(p):
                yield Offence(seat, f"revoke {seat} {card}", f"Revoke with the {card.name}")
        if p.phase == "play" and self.rules.may_announce(not p.trick):
            held = {claim.name for claim in self.tricks.held(p, seat)}
            for kind in (kind for kind in self.judge.values if kind not in held):
                yield Offence(
                    seat, f"false-announcement {seat} {kind}", f"Announce a {kind} falsely"
                )
        yield Offence(seat, f"wrong-count {seat}", "Play with the wrong number of cards")

    def commit(
        self, position: RomestecqPosition, offence: str
    ) -> tuple[RomestecqPosition, tuple[Event, ...]]:
        """Take the points, or the game, from the offender's side."""
        p, (name, number, *details) = position.copy(), offence.split()
        seat, cost = int(number), self.rules.penalty(name)
        side = p.side_of(seat)
        p.tell(say.OFFENDED[name](seat, *(CARDS.get(word, word) for word in details)))
        if cost == "game":
            winners = self.rules.winners_by_forfeit([s for s in p.sides if s != side], p.scores)
            p.tell(say.FORFEITED(seat, side), say.WON_BY_FORFEIT(None, winners))
            p.end(*winners)
        else:
            p.score(seat, -cost)
            p.tell(say.FINED(seat, side, cost))
            if name == "misdeal":
                self.end_deal(p)
        return p, p.news
