"""Seeded playthroughs through the public names alone, so that any release can play them."""

import hashlib
import json
from collections import defaultdict
from random import Random

import stecq

MOST_MOVES = 400
REFUSAL_RATE, VIEW_RATE = 0.01, 0.03
VIEW_KEYS = [
    "game",
    "players",
    "readings",
    "seat",
    "standing",
    "history",
    "events",
    "turn",
    "moves",
]
WORDS = [
    "keep",
    "swap",
    "draw",
    "show",
    "go-on",
    "exchange",
    "ask 5s",
    "pass",
    "call",
    "bid 1",
    "bid 3",
    "bid 5",
    "bid 900",
    "sell",
    "pitch",
    "accept",
    "refuse",
    "trumps hearts",
    "cut",
    "shuffle",
    "dealer 1",
    "misdeal 0",
    "nonsense",
]
KINDS = ("triche", "double-ningre", "village", "double-rome", "rome")


def chosen(state, rng, ranks):
    """Choose at random, leaning towards pairs, low bids and whatever makes a deal go on."""
    moves, offences = state.moves(), state.offences()
    if offences and rng.random() < 0.02:
        return str(rng.choice(offences))
    if rng.random() < 0.5:
        if state.turn == stecq.CHANCE:
            moves = [move for move in moves if move[:-1] in ranks] or moves
        elif "pass" in moves:
            moves = moves[:2] if rng.random() < 0.5 else moves[:1]
        else:
            going_on = [move for move in moves if move != "show"]
            moves = [move for move in moves if move.startswith("announce")] or going_on
    return rng.choice(moves)


def refusals(state, rng):
    """Try some words, cards and announcements, and give what each refusal cites."""
    tries = [*rng.sample(WORDS, 4), *rng.sample(state.game.pack.cards, 2)]
    if state.turn != stecq.CHANCE:
        hand = state.view(state.turn)["sight"]["hand"]
        pairs = [card for card in hand if sum(card[:-1] == other[:-1] for other in hand) > 1]
        tries += [*hand, *(" ".join(["announce", kind, *pairs]) for kind in KINDS if pairs)]
    for move in tries:
        try:
            state.play(move)
        except stecq.IllegalMove as refusal:
            yield move, refusal


def playthrough(table, seed):
    """Yield `(aspect, data)` for all that a program can see of one game."""
    readings = table["readings"]
    game, rng = stecq.load(table["game"], table["players"], **readings), Random(seed)
    state, ranks = (
        game.start(**table.get("setup", {})),
        rng.sample(["A", "K", "Q", "9", "8", "7"], 4),
    )
    for _ in range(MOST_MOVES):
        if state.turn is None:
            break
        yield "moves", [state.turn, state.moves(), list(state.offences()), state.sides]
        if rng.random() < REFUSAL_RATE:
            for move, refusal in refusals(state, rng):
                yield "citations", [move, refusal.passage, refusal.decision]
                yield "words", str(refusal)
        state = state.play(chosen(state, rng, ranks))
        if rng.random() < VIEW_RATE or state.turn is None:
            view = state.view(rng.randrange(game.players))
            view["readings"] = {name: view["readings"][name] for name in readings}
            sight = [view["sight"][key] for key in table["sight"]]
            yield "views", [*(view[key] for key in VIEW_KEYS), sight]
    for event in state.events:
        yield "events", [event.name, event.seat, event.facts]
        yield "citations", [event.passage, event.decision and event.decision[:3]]
        yield "words", str(event)
    yield "winners", [state.turn, state.winners]


def digests(table):
    """Digest each aspect of a table's games. Wording may improve, so it is left out."""
    hashes = defaultdict(hashlib.sha256)
    for seed in range(table["games"]):
        for aspect, data in playthrough(table, f"{table['name']} {seed}"):
            if aspect != "words":
                hashes[aspect].update(json.dumps(data).encode())
    return {aspect: hashes[aspect].hexdigest()[:12] for aspect in sorted(hashes)}
