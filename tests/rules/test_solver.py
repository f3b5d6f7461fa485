from collections import Counter
from fractions import Fraction
from itertools import product
from random import Random

import pytest

import stecq
from stecq.analysis.solver import solve, solved
from stecq.analysis.solver.equilibrium import equilibrium, undominated
from stecq.analysis.solver.payoffs import DEALER, NON_DEALER, Choice, Line, Payoffs, Situation
from stecq.analysis.solver.walk import walk
from stecq.engine import editing
from stecq.engine.cards import CARDS, FULL_PACK

RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
SEVEN, EIGHT = Situation(NON_DEALER, "7"), Situation(DEALER, "8", "keep")
NO_GAIN = {NON_DEALER: 0, DEALER: 0}


@pytest.fixture
def solution():
    return solved(stecq.load("her"))


def after(game, moves, dealer=0):
    state = game.start(dealer=dealer)
    for move in moves.split():
        state = state.play(move)
    return state


def thresholds(solution, swaps_to, draws_to):
    strategy = dict(solution.strategy)
    for place, rank in enumerate(RANKS, 1):
        swap, draw = Fraction(place <= swaps_to), Fraction(place <= draws_to)
        strategy[Situation(NON_DEALER, rank)] = {"keep": 1 - swap, "swap": swap}
        strategy[Situation(DEALER, rank, "keep")] = {"keep": 1 - draw, "draw": draw}
    return strategy


def edited(passage, old, new):
    source = editing.source(passage)
    assert old in source
    return editing.edited(passage, source.replace(old, new)).load()


@pytest.mark.parametrize(
    ("swaps_to", "draws_to", "cases"), [(7, 7, 2838), (7, 8, 2828), (6, 7, 2828), (6, 8, 2834)]
)
def test_the_four_figures_in_bellhouse_and_fillion(solution, swaps_to, draws_to, cases):
    strategy = thresholds(solution, swaps_to, draws_to)
    assert solution.payoffs.value(strategy) == Fraction(cases, 5525)
    assert sum(solution.payoffs.gain(role, strategy) > 0 for role in NO_GAIN) == 1


def test_the_published_mixes_and_value(solution):
    assert solution.strategy == thresholds(solution, 6, 7) | {
        SEVEN: {"keep": Fraction(5, 8), "swap": Fraction(3, 8)},
        EIGHT: {"keep": Fraction(3, 8), "draw": Fraction(5, 8)},
    }
    assert (solution.value, solution.gains) == (Fraction(11327, 22100), NO_GAIN)


def test_reasoning_alone_settles_all_but_the_seven_and_the_eight(solution):
    left = undominated(solution.payoffs)
    assert {where for where, moves in left.items() if len(moves) > 1} == {SEVEN, EIGHT}


def test_a_gain_is_what_the_best_reply_adds(solution):
    assert solution.payoffs.gain(DEALER, thresholds(solution, 7, 7)) == Fraction(10, 5525)
    assert solution.payoffs.gain(NON_DEALER, thresholds(solution, 7, 8)) == Fraction(6, 5525)


def test_after_any_swap_the_dealer_draws_just_when_he_is_losing_and_can_mend_it(solution):
    swaps = {where: mix for where, mix in solution.strategy.items() if where.after == "swap"}
    assert len(swaps) == 13 * 12
    for where, mix in swaps.items():
        assert mix["draw"] == (RANKS.index(where.holds) < RANKS.index(where.gave))


def counted(payoffs):
    """Each line's chances, with the suits struck from its situations."""

    def by_rank(choice):
        return *(CARDS[w].rank if w in CARDS else w for w in choice.situation), choice.move

    counts = Counter()
    for line in payoffs.lines:
        key = by_rank(line.first), by_rank(line.second)
        counts[key, "cases"] += line.cases
        counts[key, "won"] += line.won
    return {key: Fraction(count, payoffs.total) for key, count in counts.items()}


def test_one_card_for_each_rank_gives_what_every_card_gives(solution):
    full = walk(solution.game, by_rank=False)
    assert len(full.lines) == 52 * 51 * 2 * 2
    assert counted(full) == counted(solution.payoffs)
    assert full.value(equilibrium(full)) == solution.value


def test_the_mistranslation_is_another_game(solution):
    other = solve(stecq.load("her", ties="non-dealer"))
    assert other.gains == NO_GAIN
    assert other.value > solution.value


@pytest.mark.parametrize(
    ("passage", "old", "new"),
    [
        ("her.play", 'wanted.rank == "K"', "False"),
        ("her.play", 'wanted.rank == "K"', "True"),
        ("her.play", 'wanted.rank == "K"', 'wanted.rank in "KQ7"'),
        ("her.aim", "strength(mine) > strength(theirs)", "strength(mine) < strength(theirs)"),
        ("her.aim", "(mine) > strength(theirs)", "(mine) % 3 == (strength(theirs) + 1) % 3"),
    ],
)
def test_a_readers_edit_is_solved_afresh(solution, passage, old, new):
    other = solved(edited(passage, old, new))
    assert (other.gains, other.payoffs.by_rank) == (NO_GAIN, True)
    assert other.strategy != solution.strategy


def test_with_no_exchange_the_value_is_the_chance_of_the_higher_card():
    assert solve(edited("her.play", 'wanted.rank == "K"', "True")).value == Fraction(24, 51)


def test_an_edit_that_tells_suits_apart_is_walked_card_by_card():
    game = edited(
        "her.winner",
        "if is_higher(non_dealer, dealer) else",
        "if is_higher(non_dealer, dealer) or dealer == non_dealer.rank + 'c' else",
    )
    small = FULL_PACK.only(card for card in FULL_PACK.cards if card.rank in "A78K")
    game = type("Small", (type(game),), {"pack": small})(game.listing, 2, game.readings)
    solution = solve(game)
    assert (solution.gains, solution.payoffs.by_rank) == (NO_GAIN, False)
    assert solution.moves(after(game, "8s 8h swap").view(0))["keep"] == 1
    assert solution.moves(after(game, "8c 8h swap").view(0))["draw"] == 1


@pytest.mark.parametrize("seed", range(40))
def test_any_small_game_of_one_choice_each_is_solved(seed):
    rng = Random(seed)
    firsts, seconds = (
        [Choice(Situation(role, card), move) for card in "123" for move in "abc"[: 2 + seed % 2]]
        for role in NO_GAIN
    )
    top = rng.choice([1, 20])
    lines = tuple(Line((), *pair, top, rng.randint(0, top)) for pair in product(firsts, seconds))
    payoffs = Payoffs(lines, 9 * top, by_rank=True)
    strategy = equilibrium(payoffs)
    assert all(sum(mix.values()) == 1 and min(mix.values()) >= 0 for mix in strategy.values())
    assert {role: payoffs.gain(role, strategy) for role in NO_GAIN} == NO_GAIN


@pytest.mark.parametrize("dealer", [0, 1])
@pytest.mark.parametrize(
    ("moves", "change", "share"),
    [("7d 2c", "swap", 3 / 8), ("Qd 8c keep", "draw", 5 / 8), ("6d Kc", "swap", 1)],
)
def test_strong_plays_the_solution_from_either_seat(dealer, moves, change, share):
    game, rng = stecq.load("her"), Random(1)
    state = after(game, moves, dealer)
    view, strong = state.view(state.turn), stecq.bot("strong", game)
    made = [strong(view, rng) for _ in range(1000)]
    assert made.count(change) / 1000 == pytest.approx(share, abs=0.04)


def test_a_seat_that_is_not_to_play_is_told_so(solution):
    with pytest.raises(stecq.SetupError, match="not the turn of seat 0"):
        solution.moves(after(solution.game, "7d 2c").view(0))
