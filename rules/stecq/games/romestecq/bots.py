"""The computer's play in Romestecq."""

from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random

from stecq.engine.cards import CARDS, Cards
from stecq.engine.protocol import View
from stecq.engine.views import revived
from stecq.kit.search import play_out

from . import rules
from .announcing import paired
from .flow import Romestecq
from .positions import Playing, Position, Sight
from .sampling import Evidence, Guess

EFFORT = 9_000
"""How many cards `strong` may play in its head for one move."""
MOST_DEALS = 80
TRIES_A_DEAL = 4
CHANCE_OF_SILENCE = 0.15
"""How often another player is thought to lead without announcing what he could."""
GAME_POINTS = 8
"""What winning the game adds to the points of its last deal."""

Plan = tuple[str, ...]


def rules_of_thumb(game: Romestecq) -> tuple[str, ...]:
    """State what `simple` does."""
    return (
        "Announce the most valuable combination whenever you can.",
        "Lead your highest card.",
        "Take a trick from the opponents as cheaply as you can.",
        "Otherwise play your lowest card, sparing your pairs.",
    )


def simple(game: Romestecq, sight: Sight, moves: Sequence[str], rng: Random) -> str:
    """Follow the rules of thumb."""
    if not sight.hand:
        return f"dealer {sight.seat if sight.proposed is None else sight.proposed}"
    if moves[-1] not in CARDS:
        return max((move for move in moves if move not in CARDS), key=lambda m: _worth(game, m))
    cards = [CARDS[move] for move in moves]
    if not sight.trick or sight.leader is None:
        return cards[0]
    best = rules.taking_card(sight.trick)
    if game.rounds[sight.leader][sight.trick.index(best)] not in sight.side:
        for card in reversed(cards):
            if rules.taking_card((best, card)) == card:
                return card
    pairs = paired(sight.hand)
    return next((card for card in reversed(cards) if card not in pairs), cards[-1])


def strong(game: Romestecq, view: View, rng: Random) -> str:
    """Play each move out in many imagined deals, and choose the one that gains most."""
    sight = Sight(**revived(view["sight"]))
    by_thumb = simple(game, sight, revived(view["moves"]), rng)
    model = game.sample(view, rng).position if sight.hand else None
    if not isinstance(model, Playing):
        return by_thumb
    # A tie goes to the first plan: the rules of thumb, and then announcing now rather than later.
    plans = sorted(_plans(game, model), key=lambda plan: (plan[0] != by_thumb, -len(plan)))
    cost = len(plans) * sum(map(len, model.hands))
    totals = dict.fromkeys(plans, 0.0)
    for position in _imagined(game, view, model, min(MOST_DEALS, EFFORT // cost + 1), rng):
        for plan in plans:
            after: Position = position
            for move in plan:
                after = game.step(after, move)[0]
            totals[plan] += _gain(play_out(game, after, rng), sight.seat)
    return max(plans, key=totals.__getitem__)[0]


def _plans(game: Romestecq, position: Playing) -> Iterator[Plan]:
    """List the legal cards, and each announcement with each card that could follow it."""
    for move in game.legal(position):
        if move in CARDS:
            yield (move,)
        else:
            yield from ((move, card) for card in game.legal(game.step(position, move)[0]))


def _imagined(
    game: Romestecq, view: View, model: Playing, deals: int, rng: Random
) -> Iterator[Playing]:
    """Imagine up to so many deals, passing over most in which someone has kept a pair quiet."""
    played: list[Cards] = [() for _ in model.hands]
    silences: list[tuple[int, Cards]] = []
    called = {(call.seat, call.trick) for call in model.calls}
    tricks = [*((trick.leader, trick.cards) for trick in model.past), (model.leader, model.trick)]
    for number, (leader, cards) in enumerate(tricks):
        if cards and leader != view["seat"] and (leader, number) not in called:
            silences.append((leader, played[leader]))
        for seat, card in zip(game.rounds[leader], cards, strict=False):
            played[seat] += (card,)

    def is_likely(guess: Guess) -> bool:
        return all(
            rng.random() < CHANCE_OF_SILENCE
            for seat, gone in silences
            if any(set(gone).isdisjoint(c.cards) for c in game.announcer.claims(guess.hands[seat]))
        )

    guesses = islice(Evidence(game, view).guesses(rng), deals * TRIES_A_DEAL)
    yield model
    for guess in islice(filter(is_likely, guesses), deals - 1):
        yield _redealt(game, view["seat"], model, guess, played)


def _redealt(
    game: Romestecq, seat: int, model: Playing, guess: Guess, played: Sequence[Cards]
) -> Playing:
    """Put other cards into the unseen hands, which is much faster than replaying the deal."""
    dealt = {card for hand in guess.hands for card in hand}
    deal = model.deal._replace(
        stock=tuple([card for card in game.pack.cards if card not in dealt]),
        hands=guess.hands,
        claims=tuple(map(game.announcer.claims, guess.hands)),
    )
    hands = tuple(
        tuple([card for card in hand if card not in gone])
        for hand, gone in zip(guess.hands, played, strict=True)
    )
    heard = iter(guess.claims)
    calls = tuple(
        call if seat in deal.setting.watchers[call.seat] else call._replace(claim=next(heard))
        for call in model.calls
    )
    return model._replace(deal=deal, hands=hands, calls=calls)


def _gain(end: Position, seat: int) -> float:
    """Measure a finished deal: by how much a seat's side leads the average of the others."""
    if not isinstance(end, Playing):
        return 0.0
    setting = end.deal.setting
    ours = rules.side_score(setting.side_of[seat], end.scores)
    lead = ours - (sum(end.scores) - ours) / (len(setting.sides) - 1)
    if end.winners:
        return lead + (GAME_POINTS if seat in end.winners else -GAME_POINTS)
    return lead


def _worth(game: Romestecq, move: str) -> int:
    claims = game.announcer.formed_by(tuple(CARDS[code] for code in move.split()[2:]))
    return next(claim.points for claim in claims if claim.move == move)
