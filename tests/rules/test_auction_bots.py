"""Imagined deals, the exact ending, and the computer's choices in Lunev's Auction."""

from random import Random

import pytest

import stecq
from stecq.analysis import bots
from stecq.engine.scenes import Scene
from stecq.games.auction.endgame import Endgame
from stecq.games.auction.examples import CALLED, DEAL, DECLARED, FIRST_WON

GAME = stecq.load("auction")


def staged(moves, cards=DEAL, **setup):
    return Scene("test", "", cards=cards, moves=moves, setup=setup).stage(GAME)


def one_deal(game, rng, call=True):
    state = game.start()
    while state.turn is not None and "shuffle" not in state.moves():
        answering = "call" in state.moves()
        state = state.play(("call" if call else "pass") if answering else rng.choice(state.moves()))
    return state


@pytest.mark.parametrize(
    "readings",
    [{}, {"trumps": "compulsory"}, {"duplicates": "once"}, {"duplicates": "cribbage"}],
    ids=str,
)
def test_every_seat_can_imagine_every_moment_of_a_deal(readings):
    game, rng = stecq.load("auction", **readings), Random(str(readings))
    for call in (True, True, False):
        for state in one_deal(game, rng, call).line()[30:]:
            view = state.view(rng.randrange(3))
            assert game.sample(view, rng).view(view["seat"]) == view


def test_a_taker_without_a_run_is_imagined_without_one_and_in_many_ways():
    cards = {1: "6♠ 6♥ 7♠ 7♥ 9♠ 9♥ 10♠ Q♠ K♠ K♥", "widow": "A♠ A♥ A♦ A♣ 6♦"}
    view, rng = staged("bid 1, pass, pass, A♠, A♥, A♦, A♣, 6♦", cards).view(2), Random(1)
    hands = {frozenset(GAME.sample(view, rng).position.hands[1]) for _ in range(30)}
    assert len(hands) > 25
    assert not any(GAME.combinations(hand) for hand in hands)


def victor_by_trying_everything(game, position):
    if position.phase != "tricks":
        return position.victor
    results = (
        victor_by_trying_everything(game, game.step(position, card)[0])
        for card in game.limits(position)[-1][0]
    )
    return position.turn if position.turn in results else sum(position.order) - position.turn


@pytest.mark.parametrize("trumps", ["optional", "powerless", "compulsory"])
def test_the_solver_agrees_with_trying_every_card_in_the_real_game(trumps):
    game, rng = stecq.load("auction", trumps=trumps), Random(trumps)
    for _ in range(25):
        for state in one_deal(game, rng).line():
            position = state.position
            if position.phase == "tricks" and len(position.cards_played()) in (10, 11, 15):
                solved = Endgame(game, position.trumps).victor(position)
                assert solved == victor_by_trying_everything(game, position)


def test_strong_gives_up_a_trick_to_keep_the_last_trump():
    state = staged(
        f"{CALLED}, A♠, 8♠, J♠, 10♠, A♥, 7♥, K♥, A♦, 9♥, J♦, 8♥, A♣, J♣, 9♣, Q♦, 9♦, 10♦"
    )
    assert sorted(state.moves()) == ["Ks", "Qc"]
    assert bots.choose("strong", state, Random(1)) == "Qc"


def test_strong_pays_for_the_widow_only_when_the_bank_is_worth_it():
    # The highest bidder sits on this seat's left, so silence leaves it out of the re-contest.
    def answer(bank):
        state = staged("bid 20, pass", scores=(25, 25, 25), bank=bank)
        return bots.choose("strong", state, Random(1))

    assert answer(bank=0) == "pass"
    assert answer(bank=900).startswith("bid")


@pytest.mark.parametrize("bot", ["simple", "strong"])
def test_a_bot_passes_when_its_own_runs_win_and_calls_when_the_takers_would(bot):
    assert bots.choose(bot, staged(DECLARED, scores=(0, 35, 0)), Random(1)) == "call"
    assert bots.choose(bot, staged(f"{DECLARED}, pass", scores=(30, 0, 0)), Random(1)) == "pass"


@pytest.mark.parametrize("bot", ["simple", "strong"])
def test_a_bot_challenges_twenty_cards_that_would_end_the_game(bot):
    assert bots.choose(bot, staged(FIRST_WON, scores=(20, 0, 30)), Random(1)) == "call"
