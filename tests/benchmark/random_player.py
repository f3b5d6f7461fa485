"""Answers each line `[game, players, moves]` with the moves a second that random play makes."""

import importlib
import json
import sys
import time
from functools import cache, partial
from random import Random

import pyspiel

import stecq

KUHN = "python_kuhn_poker"


def play_ours(game, rng):
    state, made = game.start(), 0
    while state.turn is not None:
        state = state.play(rng.choice(state.moves()))
        made += 1
    return made


def play_openspiel(game, rng):
    state, made = game.new_initial_state(), 0
    while not state.is_terminal():
        if state.is_chance_node():  # Kuhn poker's outcomes are equally likely too.
            state.apply_action(rng.choice(state.chance_outcomes())[0])
        else:
            state.apply_action(rng.choice(state.legal_actions()))
        made += 1
    return made


@cache
def player(name, players):
    if name != KUHN:
        return partial(play_ours, stecq.load(name, players), Random(0))
    importlib.import_module("open_spiel.python.games.kuhn_poker")  # Registers the game.
    return partial(play_openspiel, pyspiel.load_game(KUHN), Random(0))


def rate(name, players, moves):
    """Play whole games until so many moves are made."""
    play = player(name, players)
    made, since = 0, time.process_time()
    while made < moves:
        made += play()
    return made / (time.process_time() - since)


if __name__ == "__main__":
    for line in sys.stdin:
        print(rate(*json.loads(line)), flush=True)
