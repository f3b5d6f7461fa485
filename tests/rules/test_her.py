import pytest

import stecq
from stecq.engine.protocol import MAX_DEALS


def after(moves, players=2, setup=None, **readings):
    state = stecq.load("her", players, **readings).start(**setup or {})
    for move in moves.split():
        state = state.play(move)
    return state


DEALER, NON_DEALER = (0,), (1,)


@pytest.mark.parametrize(
    ("moves", "winner"),
    [
        ("9s 5h keep keep", NON_DEALER),
        ("8s 8c keep keep", DEALER),
        ("As 2h keep keep", DEALER),
        ("Ks Kh keep keep", DEALER),
        ("3s Kh swap keep", DEALER),
        ("4s Jh swap draw Qd", DEALER),
        ("4s Jh swap draw Kd", NON_DEALER),
        ("4s Jh swap draw Jd", DEALER),
        ("10s 6h keep draw 9d", NON_DEALER),
        ("5s 7h keep draw 2d", NON_DEALER),
        ("5s 7h keep draw Kd", DEALER),
        ("6s 2h swap keep", DEALER),
    ],
)
def test_worked_cases(moves, winner):
    assert after(moves).winners == winner


def test_the_mistranslation_gives_ties_away():
    assert after("8s 8c keep keep", ties="non-dealer").winners == NON_DEALER


def test_either_seat_can_deal():
    assert after("8s 8c keep keep", setup={"dealer": 1}).winners == (1,)


def test_a_swap_or_a_block_is_all_that_shows_the_other_card():
    assert after("4s Jh keep").view(0)["sight"]["opponent"] == []
    assert after("4s Jh swap").view(0)["sight"]["opponent"] == ["Jh"]
    assert after("4s Kh swap").view(1)["sight"]["opponent"] == ["Kh"]
    assert after("4s Kh swap").view(0)["sight"]["opponent"] == []


@pytest.mark.parametrize(
    ("moves", "words"),
    [("4s Jh draw", "Only the dealer"), ("4s Jh keep swap", "cannot demand"), ("4s 4s", "four")],
)
def test_refusals_say_why(moves, words):
    with pytest.raises(stecq.IllegalMove, match=words):
        after(moves)


def test_moves_are_read_leniently_and_a_state_cannot_be_changed():
    state = after("♠4 Вч SWAP")
    assert state == after("4s Jh swap")
    with pytest.raises(AttributeError):
        state.turn = 1


def lives(state):
    return state.view(0)["sight"]["lives"]


def test_an_ace_runs_round_the_table_until_a_king_stops_it():
    state = after("As 9h 6d Kc swap swap swap keep", players=4)
    assert lives(state) == [3, 3, 3, 2]
    assert state.play("shuffle").standing == {"dealer": 1, "lives": (3, 3, 3, 2), "deal": 2}


def test_a_swap_is_hidden_from_the_rest_of_the_table():
    view = after("As 9h 6d swap", players=3).view(0)
    assert view["events"][-1]["name"] == "swapped"
    assert view["events"][-1]["facts"] == []


@pytest.mark.parametrize(("lowest", "left"), [("all", [3, 2, 2]), ("first", [3, 2, 3])])
def test_equal_lowest_cards(lowest, left):
    assert lives(after("3s 3d Jh keep keep keep", players=3, lowest=lowest)) == left


def test_the_last_two_are_reprieved_by_a_tie_and_then_one_takes_the_pool():
    tied = after("3s 3d keep keep", players=3, setup={"lives": [1, 0, 1]})
    assert lives(tied) == [1, 0, 1]
    for move in ["shuffle", "9s", "2d", "keep", "keep"]:
        tied = tied.play(move)
    assert tied.winners == (0,)
    assert tied.game.profits(tied.position) == (2, -1, -1)


def test_the_cap_on_deals_is_a_draw():
    state = after("3s 4d Jh keep keep keep", players=3, setup={"deal": MAX_DEALS})
    assert (state.turn, state.winners) == (None, ())


def test_nothing_for_three_or_more_is_credited_to_the_entry():
    events = after("As 9h 6d Kc swap swap swap draw 2s shuffle", players=4).events
    assert {event.decision.grade for event in events} == {"imported"}


def test_a_dealer_must_be_alive():
    with pytest.raises(stecq.SetupError, match="must have a life"):
        after("", players=3, setup={"lives": [0, 1, 1]})
