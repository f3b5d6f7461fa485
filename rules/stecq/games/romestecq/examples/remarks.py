"""What each paragraph of Romestecq makes of a position, by calling its own function."""

from collections.abc import Callable
from itertools import combinations

from stecq.engine.cards import Cards
from stecq.engine.errors import listed
from stecq.engine.events import Seats
from stecq.engine.game import AnyState
from stecq.engine.protocol import CHANCE

from .. import dealing, rules, tricks
from ..flow import Romestecq
from ..positions import ANNOUNCED, CUTTING, PLAYING, Choosing, Dealing, Playing, dealer_of

Remark = Callable[[AnyState], str]


def players(state: AnyState) -> str:
    """Name the sides."""
    count, readings = state.game.players, state.game.readings
    if count == 4:
        sides = rules.sides_of_four(state.standing["first_dealer"], readings["seating"])
    elif count == 6:
        sides = rules.sides_of_six(readings["sides"])
    else:
        return f"{count} can play, each for himself." if rules.can_play(count) else ""
    return f"The sides: {'; '.join(map(_seats, sides))}."


def cards(state: AnyState) -> str:
    """Give the places of the cards on the table."""
    if not isinstance(state.position, Playing):
        return ""
    _, trick = tricks.cards_on_table(state.position)
    places = [f"the {card.name} counts {rules.strength(card)}" for card in trick]
    if not places:
        return f"The pack has {len(state.game.pack.cards)} cards."
    return f"Counting up from 1 for the lowest rank, {listed(places)}."


def first_dealer(state: AnyState) -> str:
    """Say how the dealer is found, or who is ahead in the draw."""
    position = state.position
    if not isinstance(position, Choosing):
        return ""
    latest = tuple(position.drawn[s][-1] for s in position.rivals if position.drawn[s])
    if latest:
        return f"Highest on the table: {_signs(rules.highest_drawn(latest))}."
    count = state.game.players
    return f"To find the first dealer, {count} players {rules.way_to_find_dealer(count)}."


def deal(state: AnyState) -> str:
    """Say who cuts, and who gets the next card."""
    position, game = state.position, state.game
    if isinstance(position, Playing):
        return f"{len(position.deal.stock)} cards are left over, and take no part."
    if not isinstance(position, Dealing):
        return ""
    dealer = position.setting.dealer
    if position.phase == CUTTING:
        return f"The cut falls to {_seats((rules.cutter(dealer, game.players),))}."
    seats = tuple(dict.fromkeys(position.setting.order))
    order = rules.dealing_order(seats, game.readings["packets"])
    number = len(position.dealt)
    return f"Card {number + 1} of {len(order)} goes to {_seats((order[number],))}."


def game(state: AnyState) -> str:
    """Say what each side still needs."""
    if not isinstance(state.position, Playing) or state.turn is None:
        return ""
    target = rules.target(state.game.players, int(state.game.readings["target"]))
    needs = [
        f"{target - rules.side_score(side, state.position.scores)} for {_seats(side)}"
        for side in state.sides
    ]
    return f"The game is {target}. Still to make: {'; '.join(needs)}."


def aim(state: AnyState) -> str:
    """Say how the last announcement stands, or add up the partners' points."""
    position = state.position
    if not isinstance(position, Playing):
        return ""
    call = position.calls[-1] if position.calls else None
    if call and position.trick and call.trick == len(position.past):
        place = position.trick.index(rules.taking_card(position.trick))
        taker = (position.leader + place) % state.game.players
        beaten = rules.is_beaten(position.deal.setting.side_of[call.seat], taker)
        return f"As the trick stands, the {call.claim.name} is {'beaten' if beaten else 'safe'}."
    totals = [f"{rules.side_score(s, position.scores)} for {_seats(s)}" for s in state.sides]
    return f"The score: {'; '.join(totals)}."


def announcing(state: AnyState) -> str:
    """Say whether the player in turn may announce."""
    position = state.position
    if not isinstance(position, Playing) or position.phase != PLAYING or state.turn is None:
        return ""
    leading = not position.trick
    may = rules.may_announce(leading, state.game.readings["announce"])
    turn = f"It falls to {_seats((state.turn,))} to {'lead' if leading else 'follow'}"
    return f"{turn}, so {'a whole' if may else 'no'} combination may be announced."


def virlicque(state: AnyState) -> str:
    """Say who holds four of a rank."""
    position = state.position
    if not isinstance(state.game, Romestecq) or isinstance(position, Choosing):
        return ""
    hands = dealing.hands(state.game, position) if isinstance(position, Dealing) else position.hands
    fours = [four for hand in hands for four in combinations(hand, 4) if rules.virlicque(four)]
    if not fours:
        return "Nobody holds four of a rank."
    return f"Four of a rank: {'; '.join(map(_signs, fours))}."


def combination(kind: str) -> Remark:
    """Make the remark that values the dealer's first combination of a kind."""

    def remark(state: AnyState) -> str:
        if not isinstance(state.game, Romestecq) or not isinstance(state.position, Playing):
            return ""
        value = state.game.announcer.values[kind]
        hand = state.position.deal.hands[dealer_of(state.position) or 0]
        for group in (group for size in (4, 3, 2) for group in combinations(hand, size)):
            if (points := value(group, False)) is not None:
                beaten = value(group, True)
                or_else = "beaten or not" if beaten == points else f"or {beaten} if beaten"
                return f"The {kind} {_signs(group)} is worth {points}, {or_else}."
        return f"The dealer was dealt no {kind}."

    return remark


def stecq(state: AnyState) -> str:
    """Say what the last trick will do to the score."""
    if not isinstance(state.position, Playing):
        return ""
    rubbing = state.game.readings["stecq"]
    score = max(rules.side_score(side, state.position.scores) for side in state.sides)
    taker, others = (rules.stecq(took, score, rubbing) for took in (True, False))
    return f"The last trick is worth {_signed(taker)} to its taker, {_signed(others)} to the rest."


def play(state: AnyState) -> str:
    """Say what may be played, and what is winning."""
    position = state.position
    if not isinstance(position, Playing) or state.turn is None or state.turn == CHANCE:
        return ""
    playable = rules.playable(position.hands[state.turn], position.trick)
    if position.phase == ANNOUNCED:
        playable = rules.announcing_cards(playable, position.calls[-1].claim.cards)
    allowed = f"Playable now: {_signs(playable)}."
    if not position.trick:
        return allowed
    return f"The {rules.taking_card(position.trick).name} holds the trick. {allowed}"


def offences(state: AnyState) -> str:
    """Price the offences that could be committed now."""
    open_now = dict.fromkeys(offence.move.split()[0] for offence in state.offences())
    costs = {offence.replace("-", " "): rules.penalty(offence) for offence in open_now}
    prices = [
        f"{name}, {'the game' if isinstance(cost, str) else f'{cost} points'}"
        for name, cost in costs.items()
    ]
    return f"The price of each offence now: {'; '.join(prices)}." if prices else ""


def _seats(seats: Seats) -> str:
    return listed(f"{{{seat}:seat}}" for seat in sorted(seats))


def _signs(cards: Cards) -> str:
    return " ".join(map(repr, cards))


def _signed(points: int) -> str:
    return f"{points:+}".replace("-", "−") if points else "nothing"
