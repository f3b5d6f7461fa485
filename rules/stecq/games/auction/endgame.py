"""Who takes the last trick with all cards open and best play, by the rules' own functions."""

from stecq.engine.cards import Card, Cards, without

from . import rules
from .flow import Auction
from .position import TRICKS, Position


class Solver:
    """An exact search of one re-contest. `effort` counts the leads that it has tried."""

    def __init__(self, game: Auction, trump: str) -> None:
        self.trump, self.trumps, self.heights = trump, game.trumps, game.heights
        self.effort = 0
        self._trumps_as_printed = game.trumps == "optional" and not game.listing.is_edited
        self._solved: dict[tuple[Cards, Cards], bool] = {}

    def victor(self, position: Position) -> int | None:
        """Give the seat that wins the re-contest from this position, or has just won it."""
        if position.phase != TRICKS:
            return position.deal.victor
        pair = position.deal.pair
        mover, other = pair if position.turn == pair[0] else pair[::-1]
        hand, others = self.arranged(position.hands[mover]), self.arranged(position.hands[other])
        if len(position.played) % 2:
            return mover if self.can_answer(position.played[-1], hand, others) else other
        return mover if self.leader_wins(hand, others) else other

    def arranged(self, hand: Cards) -> Cards:
        """Sort a hand as the search expects it: from low to high, with trumps last."""
        return tuple(sorted(hand, key=lambda c: (c.suit == self.trump, self.heights[c], c.suit)))

    def leader_wins(self, leader: Cards, other: Cards) -> bool:
        """Tell whether the hand on lead can be sure of the last trick."""
        known = self._solved.get((leader, other))
        if known is None:
            if self._holds_out(leader, other):
                known = True
            elif self._holds_out(other, leader):
                known = False
            else:
                known = not all(self.can_answer(led, other, without(leader, led)) for led in leader)
            self._solved[leader, other] = known
        return known

    def can_answer(self, led: Card, hand: Cards, leader: Cards) -> bool:
        """Tell whether some reply wins against best play. The `leader` no longer holds `led`."""
        self.effort += 1
        trump, trumps = self.trump, self.trumps
        for reply in rules.after_duty_to_trump(rules.playable(hand, led), trump, trumps):
            takes, rest = rules.beats(reply, led, trump, trumps), without(hand, reply)
            if not (rest and leader):
                return takes
            if self.leader_wins(rest, leader) if takes else not self.leader_wins(leader, rest):
                return True
        return False

    def _holds_out(self, hand: Cards, other: Cards) -> bool:
        """Spot a hand whose best trump can be neither drawn nor beaten, to spare the search."""
        trump = self.trump
        if not self._trumps_as_printed or hand[-1].suit != trump:
            return False
        if other[-1].suit != trump:
            return True
        held = len([card for card in other if card.suit == trump])
        longer = len(hand) > held and hand[-held - 1].suit == trump
        return longer and self.heights[hand[-1]] > self.heights[other[-1]]
