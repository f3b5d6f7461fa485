"""Whatever a program gets wrong in a call, it is told so by a `stecq.Error`."""

import json
from random import Random

import pytest

import stecq

HER, PITCH, PUNISHED = (
    stecq.load("her"),
    stecq.load("pitch"),
    stecq.load("romestecq", penalties=True),
)
STATE = HER.start().play("7s").play("8h")
VIEW = STATE.view(1)


def first_choice(game):
    state = game.start(dealer=0)
    while state.turn == stecq.CHANCE:
        state = state.play(state.moves()[-1])
    return state


PITCHING = first_choice(PITCH).view(1)
SOLUTION = stecq.solve(HER)
CALLS = {
    "load": (stecq.load, "her", 2),
    "reading": (lambda *a: stecq.load("auction", purse=a[0], ruleset=a[1]), 9, "entry"),
    "start": (lambda dealer, scores: PITCH.start(dealer=dealer, scores=scores), 0, [0] * 4),
    "combinations": (PUNISHED.combinations, "Qs Qd"),
    "sample": (PITCH.sample, PITCHING, Random(1)),
    "play": (first_choice(PUNISHED).play, first_choice(PUNISHED).moves()[0]),
    "view": (STATE.view, 0),
    "text": (STATE.events[0].text, ["A", "B"]),
    "card": (stecq.Card, "Qs"),
    "bot": (stecq.bot, "simple", HER),
    "random": (stecq.bot("random", HER), VIEW, Random(1)),
    "simple": (stecq.bot("simple", PITCH), PITCHING, Random(1)),
    "strong": (stecq.bot("strong", HER), VIEW, Random(1)),
    "solution": (SOLUTION.play, VIEW, Random(1)),
    "solve": (lambda game: game is HER or stecq.solve(game), HER),
    "dumps": (lambda *a: stecq.dumps(a[0], names=a[1], table=a[2]), STATE, ["A", "B"], {}),
    "loads": (stecq.loads, stecq.dumps(STATE)),
    "simulate": (
        lambda *a: stecq.simulate(*a[:2], games=a[2], seed=a[3], rotate=a[4], mapper=a[5]),
        HER, ["simple"], 2, 0, False, map,
    ),
    "compare": (
        lambda *a: stecq.compare(*a[:3], bots_b=a[3], games=a[4], seed=a[5], mapper=a[6]),
        HER, HER, ["simple"], None, 10, 0, map,
    ),
    "row": (stecq.compare(HER, HER, games=10).row, "draws"),
}  # fmt: skip
WRONG = [
    None, True, -1, 3, 10**5000, 2.5, float("nan"), "", "10", "nonsense {0}", "\ud800", b"\xff\x00",
    [], [None], [[]], (), {}, {"moves": 3}, {1, 2}, object(), Random(0), HER, PITCH, STATE, VIEW,
    PITCHING, VIEW | {"readings": {"ties": "non-dealer"}}, VIEW | {"sight": {}},
    PITCHING | {"events": [3]}, PITCHING | {"history": None}, PITCHING | {"standing": {}},
    PITCHING | {"readings": {"limit": []}},
]  # fmt: skip


@pytest.mark.parametrize("name", CALLS)
def test_any_wrong_argument_gives_an_answer_or_our_own_error(name):
    function, *right = CALLS[name]
    function(*right)
    rng, refused = Random(name), 0
    tries = [{place: wrong} for place in range(len(right)) for wrong in WRONG]
    tries += [{rng.randrange(len(right)): rng.choice(WRONG) for _ in range(2)} for _ in range(30)]
    for changes in tries:
        try:
            function(*(changes.get(place, each) for place, each in enumerate(right)))
        except stecq.Error as error:
            refused += 1
            assert 10 < len(str(error)) < 400  # noqa: PT017
    assert refused


@pytest.mark.parametrize(
    ("slip", "cause"),
    [
        (lambda: HER.start().play("4s 4s"), "4s 4s"),
        (lambda: HER.sample(STATE, Random(1)), r"a view made by state\.view"),
        (lambda: stecq.bot("simple", HER)(VIEW, 1), "a random.Random"),
        (lambda: stecq.bot("simple", PITCH)(VIEW, Random(1)), "view of her for 2, not of pitch"),
        (lambda: stecq.simulate(HER, ["simple"], games="10"), "the str “10”"),
        (lambda: stecq.simulate(HER, ["simple"], seed=Random(1)), "A seed is a number"),
        (lambda: stecq.load("her", ties="non-dealer").sample(VIEW, Random(1)), "ties=dealer, not"),
        (
            lambda: stecq.bot("strong", stecq.load("her", ties="non-dealer"))(VIEW, Random(1)),
            "ties=",
        ),
        (lambda: stecq.Card("Q♠"), "not the code of a card"),
    ],
)
def test_the_cause_is_named(slip, cause):
    with pytest.raises(stecq.Error, match=cause):
        slip()


def test_no_names_may_be_given_as_none():
    assert "names" not in json.loads(stecq.dumps(STATE, names=None))


def test_simple_follows_the_readings_of_the_view_that_it_is_given():
    rival = stecq.load("her", ties="non-dealer")
    view = rival.start().play("8s").play("8h").play("swap").view(0)
    assert stecq.bot("simple", HER)(view, Random(1)) == "draw"
