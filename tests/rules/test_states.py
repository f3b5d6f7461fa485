"""A state never changes, though positions are handed on; and no length of game is too long."""

import inspect
import pickle
from random import Random

import pytest

import stecq
from stecq.engine import catalogue
from stecq.engine import state as states


@pytest.mark.parametrize("name", catalogue.names())
def test_a_state_is_the_same_whenever_it_is_looked_at_or_played_from(name):
    """One line is looked at as it is played. The other is visited at random afterwards."""
    game, rng = stecq.load(name), Random(name)
    watched, unwatched = [game.start()], [game.start()]
    while watched[-1].turn is not None and len(watched) < 200:
        assert watched[-1].position
        move = rng.choice(watched[-1].moves())
        watched.append(watched[-1].play(move))
        unwatched.append(unwatched[-1].play(move))
    for number in rng.sample(range(len(watched) - 1), min(40, len(watched) - 1)):
        one, other = watched[number], unwatched[number]
        move = rng.choice(one.moves())
        assert other.play(move).position == one.play(move).position
        assert (other.position, other.view(0)) == (one.position, one.view(0))
    assert [state.position for state in unwatched] == [state.position for state in watched]


def test_a_position_that_has_been_handed_out_is_never_changed():
    state = stecq.load("pitch").start().play("As")
    position = state.position
    before = repr(position)
    state.play("Kh").play("Qd")
    assert repr(position) == before


def one_long_deal(moves):
    state = stecq.load("romestecq", penalties="on").start(dealer=0)
    while state.turn == stecq.CHANCE:
        state = state.play(state.moves()[0])
    for _ in range(moves):
        state = state.play("out-of-turn 1")
    return state


def many_deals(moves):
    state = stecq.load("romestecq", penalties="on").start(dealer=0)
    for _ in range(moves // 2):
        state = state.play("misdeal 0").play("shuffle")
    return state


@pytest.mark.parametrize("long_game", [one_long_deal, many_deals])
def test_a_long_game_is_saved_copied_and_freed_without_deep_recursion(long_game, monkeypatch):
    """Each link is freed inside the first one's loop, and never inside another that is waiting."""
    state = long_game(1_500)
    assert pickle.loads(pickle.dumps(state)) == stecq.loads(stecq.dumps(state)) == state
    depths, free = [], states._Link.__del__

    def watched(link):
        depths.append(len(inspect.stack(0)))
        free(link)

    monkeypatch.setattr(states._Link, "__del__", watched)
    del state
    assert len(depths) >= 1_500 // states.LONGEST_CHAIN
    assert max(depths) - min(depths) <= 2
    assert not states._released
