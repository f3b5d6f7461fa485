"""Who takes the last trick with all cards open and best play, by asking the rules."""

from functools import cache

from stecq.kit import Card, Cards, Tricks, without

from .flow import AuctionFlow, AuctionPosition


class Endgame:
    """An exact search of the re-contests with one suit as trumps. `effort` counts leads tried."""

    def __init__(self, game: AuctionFlow, trumps: str) -> None:
        stage = game.stage["tricks"]
        assert isinstance(stage, Tricks)
        self.stage, self.trumps, self.pack, self.effort = stage, trumps, game.pack.cards, 0
        rising = sorted(game.by_rank(self.pack), key=lambda card: card.suit == trumps)
        self._place = {card: place for place, card in enumerate(rising)}.__getitem__
        self.leader_wins, self._reach = cache(self._leader_wins), cache(self._reach_of)

    def victor(self, p: AuctionPosition) -> int | None:
        """Give the seat that wins the re-contest from this position, or has just won it."""
        if p.phase != "tricks":
            return p.victor
        leader, other = (tuple(sorted(p.hands[seat], key=self._place)) for seat in p.order)
        answered = (
            self.can_answer(p.trick[0], other, leader)
            if p.trick
            else not self.leader_wins(leader, other)
        )
        return p.order[answered]

    def can_answer(self, led: Card, hand: Cards, leader: Cards) -> bool:
        """Tell whether some reply wins against best play. The `leader` no longer holds `led`."""
        self.effort += 1
        for reply in self.stage.allowed(hand, (led,), self.trumps):
            takes, rest = (
                self.stage.taking_card((led, reply), self.trumps) == reply,
                without(hand, reply),
            )
            if not (rest and leader):
                return takes
            if self.leader_wins(rest, leader) if takes else not self.leader_wins(leader, rest):
                return True
        return False

    def _leader_wins(self, leader: Cards, other: Cards) -> bool:
        if self._holds_out(leader, other) or self._holds_out(other, leader):
            return self._holds_out(leader, other)
        leads = self.stage.allowed(leader, (), self.trumps)
        return not all(self.can_answer(led, other, without(leader, led)) for led in leads)

    def _holds_out(self, hand: Cards, other: Cards) -> bool:
        """Spot a hand whose best card can be neither beaten nor drawn, to spare the search."""
        beaten, drawing, guards = self._reach(hand[-1])
        return beaten.issuperset(other) and len(guards.intersection(hand)) >= len(
            drawing.intersection(other)
        )

    def _reach_of(self, card: Card) -> tuple[set[Card], set[Card], set[Card]]:
        """Ask which cards this one beats, which leads draw it, and which cards can go instead."""
        take, allowed, trumps = self.stage.taking_card, self.stage.allowed, self.trumps
        others = without(self.pack, card)
        beaten = {c for c in others if card == take((card, c), trumps) == take((c, card), trumps)}
        forced = {
            led: {c for c in others if c != led and c not in allowed((card, c), (led,), trumps)}
            for led in beaten
        }
        return (
            beaten,
            {led for led in beaten if forced[led]},
            set(others).difference(*forced.values()),
        )
