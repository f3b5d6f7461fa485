"""A whole game at the table, without a browser: turns, secrets, undo, and what is kept."""

import json
import re
from random import Random

import pytest
from bs4 import BeautifulSoup

import stecq
from stecq.engine import catalogue, records
from stecq.engine.cards import CARDS
from stecq.engine.protocol import DEALING
from stecq_table.session import answers, page, timelines

GAMES = [
    (game.name, n)
    for game in catalogue.listings()
    for n in {game.player_counts[0], game.player_counts[-1]}
]


class Table:
    """Plays the page's part: it keeps the moves, and sends them only when the worker asks."""

    def __init__(self, game, players=None, people=(0,), seed=1, **fields):
        players = players or catalogue.listing(game).player_counts[0]
        seats = {f"who-{n}": "person" if n in people else "simple" for n in range(players)}
        named = {name.replace("__", "-"): value for name, value in fields.items()}
        self.game, self.moves = game, []
        self.take(answers.start(game, "/", {"players": str(players), **seats, **named}, seed))

    def take(self, answer):
        self.answer = json.loads(json.dumps(answer))
        self.moves = self.moves[: answer["kept"]] + answer["added"]
        return self

    def do(self, action, value=None):
        known = self.answer["token"], self.answer["screen"], action, value, 5
        answer = answers.act("/", self.answer["record"], *known)
        return self.take(answers.act("/", self.record, *known) if answer.get("lost") else answer)

    def wait(self):
        while self.answer["goesOn"]:
            self.do("go")
        return self

    def step(self, rng):
        """Do one thing that moves the game on."""
        if self.answer["goesOn"]:
            return self.do("go")
        if action := re.search('data-act="(show|hide|go)"', self.html):
            return self.do(action[1])
        return self.do("move", rng.choice(self.state.moves()[:3]))

    def finish(self):
        rng = Random(0)
        while self.state.turn is not None:
            self.step(rng)
        return self

    @property
    def record(self):
        return {**self.answer["record"], "moves": self.moves}

    @property
    def state(self):
        return timelines.recall(self.answer["token"])[-1 - self.record["table"]["undone"]]

    @property
    def html(self):
        return self.answer["html"]

    def text(self, selector):
        return " ".join(e.get_text() for e in BeautifulSoup(self.html, "lxml").select(selector))


def named_cards(answer):
    """Find every card that the page is told of, by code or in words."""
    shown = " ".join([answer["html"], answer["say"], json.dumps(answer["movements"])])
    words, codes = shown.lower(), set(re.findall(r"[\w]+", shown))
    return {card for card in CARDS.values() if card in codes or card.name in words}


def known_to(state, seat):
    """Find every card that a seat has seen in this deal, or in the draw that opened it."""
    seen = set()
    draw = [] if state.in_first_deal else state.deal_line()[0].previous.deal_line()
    was_dealt = any(past.position.phase == DEALING for past in draw)
    for past in ([] if was_dealt else draw) + state.deal_line():
        seen |= {
            c for zone in past.game.zones(past.position) if zone.shows(seat) for c in zone.cards
        }
        told = " ".join(str(e) for event in past.news if (e := event.as_seen(seat)))
        seen |= {card for card in state.game.pack.cards if card.name in told.lower()}
    return seen


@pytest.mark.parametrize("people", [(0,), (0, 1)], ids=["alone", "sharing"])
@pytest.mark.parametrize(("game", "players"), sorted(GAMES))
def test_the_page_is_told_of_no_card_that_its_viewer_has_not_seen(game, players, people):
    table, rng, revealed = Table(game, players, people), Random(0), set()
    for _ in range(30):
        viewer = table.answer["screen"]["holder"] if len(people) > 1 else 0
        shown = named_cards(table.answer)
        assert shown <= known_to(table.state, viewer)
        revealed |= shown
        if table.state.turn is None:
            break
        table.step(rng)
    assert revealed


@pytest.mark.parametrize("game", catalogue.names())
def test_a_game_ends_and_what_the_page_kept_is_its_record(game):
    table = Table(game).finish()
    assert re.search(r"wins?\.|draw", table.text(".prompt"))
    assert records.from_data(table.record).state == table.state
    again = answers.resume(game, "/", table.record, 9)
    assert again["html"] == table.html
    assert again["record"]["table"]["seed"] == 1


def test_a_seed_repeats_a_game_and_another_does_not():
    first, same, other = (Table("pitch", seed=seed).wait().moves for seed in (3, 3, 4))
    assert first == same != other


def test_undo_returns_to_the_last_choice_and_the_same_move_meets_the_same_replies():
    table = Table("auction").wait()
    before = table.state
    after = table.do("move", before.moves()[1]).wait().state
    assert table.do("undo").state == before
    assert table.do("redo").state == after
    assert table.do("undo").do("move", before.moves()[1]).wait().state == after
    assert table.do("undo").do("move", before.moves()[0]).record["table"]["undone"] == 0
    assert list(table.state.history) == table.moves


def test_a_move_sends_and_draws_no_more_late_in_a_match_than_early():
    table, sizes = Table("romestecq", 6, people=()), []
    while table.answer["goesOn"]:
        table.do("go")
        sizes.append(len(json.dumps(table.answer)))
        assert len(table.answer["added"]) <= len(table.state.game.pack.cards)
    assert len(table.moves) > 500
    assert max(sizes[-60:]) < 1.5 * max(sizes[:60])
    assert len(timelines._timelines) <= timelines.KEPT


def test_a_worker_that_has_forgotten_the_game_is_sent_it_again():
    table = Table("auction").wait()
    move, moves = table.state.moves()[0], list(table.moves)
    timelines._timelines.clear()
    assert table.do("move", move).moves[: len(moves) + 1] == [*moves, move]
    assert not table.answer["anotherGame"]


def test_a_game_of_one_deal_keeps_a_tally_and_passes_the_deal():
    table = Table("her").finish()
    (winner,) = table.state.winners
    table.do("again")
    assert table.record["setup"]["dealer"] == 0
    assert table.record["table"]["tally"] == [int(seat == winner) for seat in (0, 1)]
    assert "Won 1" in table.text(f'[data-seat="{winner}"]')
    assert not table.answer["anotherGame"]


def test_people_who_share_a_device_see_their_own_cards_in_turn():
    table = Table("her", people=(0, 1), name__0="Ann", name__1="Bob")
    assert table.text(".prompt") == "Pass the device to Ann."
    assert not named_cards(table.answer)
    assert table.do("move", "swap").state.turn == 0
    assert len(named_cards(table.do("show").answer)) == 1
    assert table.do("move", "swap").text(".prompt") == "Bob is next."
    assert table.do("hide").text(".prompt") == "Pass the device to Bob."
    assert not named_cards(table.answer)


def test_a_finished_game_is_stepped_through_with_its_cards_open():
    table = Table("old-her").finish()
    end = table.state
    table.do("review")
    assert len(re.findall("data-card=", table.html)) == 8
    assert not table.answer["goesOn"]
    for _ in end.history:
        table.do("redo")
    assert table.state == end
    assert table.do("seek", "0").state.history == ()
    assert table.do("review").state == end


def test_a_hint_marks_a_legal_move_and_makes_none():
    table = Table("old-her").wait()
    before = table.state
    marked = BeautifulSoup(table.do("hint").html, "lxml").select("[data-hint]")
    assert len(marked) == 1
    assert marked[0]["data-move"] in before.moves()
    assert table.state == before


def test_names_stay_text():
    name = '<img src=x>&amp;"{0}'
    table = Table("her", name__1=name).finish()
    assert name in table.text(".seat-name")
    assert name in table.text(".log")
    assert "<img src=x" not in table.html


def test_a_ruleset_sets_its_readings_and_a_reading_then_overrides_it():
    for game in catalogue.listings():
        for ruleset in game.rulesets:
            table = Table(game.name, ruleset=ruleset.name)
            assert table.state.game == game.load(ruleset=ruleset.name)
    assert Table("her", reading__ties="non-dealer").state.game.readings["ties"] == "non-dealer"


@pytest.mark.parametrize(
    "wrong",
    [{"bots": ["strong"]}, {"bots": [None, "sly"]}, {"bots": [[], {}]}, {"tally": [0, -1]},
     {"seed": "x"}, {"undone": 99}, {"open": 1}, {"pace": []}],
)  # fmt: skip
def test_a_record_with_a_wrong_table_is_refused_by_name(wrong):
    text = json.dumps({**Table("her").record, "table": wrong})
    with pytest.raises(stecq.RecordError, match=f'"{next(iter(wrong))}"'):
        answers.open_text("her", "/", text, 1, catalogue.names())


def test_a_record_from_the_library_seats_the_reader_where_the_turn_is():
    text = stecq.dumps(stecq.load("her").start().play("7s").play("9h"))
    answer = answers.open_text("her", "/", text, 1, catalogue.names())
    assert answer["record"]["names"] == ["Anna", "You"]
    assert named_cards(answer) == {"7s"}
    assert answers.open_text("pitch", "/", text, 1, catalogue.names()) == {"elsewhere": "her"}


def test_the_compact_table_keeps_the_built_hand_and_deals_the_hidden_card_anew():
    built = {"html": page.element("her", "/", compact=True), "say": "", "movements": []}
    taken = [answers.take_over("her", "/", seed) for seed in range(1, 6)]
    assert all(named_cards(answer) == named_cards(built) != set() for answer in taken)
    assert len({tuple(answer["added"]) for answer in taken}) > 1
