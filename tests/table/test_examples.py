"""What a reader can do with an example, tried on every scene without a browser."""

import json

import pytest
from bs4 import BeautifulSoup
from tests.support.tables import line_of, on_the_page

import stecq
from stecq.engine import catalogue, editing, links
from stecq_table import example_html
from stecq_table.example import actions
from stecq_table.example.playing import Inputs, play_out

EXAMPLES = [(game, example) for game in catalogue.listings() for example in game.examples]
SCENES = [
    pytest.param(game, example, number, id=f"{example.passage}: {scene.title}")
    for game, example in EXAMPLES
    for number, scene in enumerate(example.scenes)
]


class Reader:
    """Plays the page's part: it keeps the inputs as JSON and reads the HTML."""

    def __init__(self, passage, scene=0):
        self.passage, self.inputs, self.source = passage, None, None
        self.do("scene", str(scene))

    def do(self, action, value=None):
        answer = actions.act(self.passage, "/", action, value, self.inputs, self.source)
        self.answer = json.loads(json.dumps(answer))
        self.inputs = self.answer.get("inputs", self.inputs)
        return self

    def play(self, moves):
        for move in moves.split(", "):
            self.do("move", move)
        return self

    @property
    def page(self):
        return BeautifulSoup(self.answer["html"], "lxml")

    @property
    def state(self):
        listing = editing.edited(self.passage, self.source)
        return play_out(listing, self.passage, Inputs.read(self.inputs)).state

    def text(self, selector):
        return " ".join(each.get_text() for each in self.page.select(selector))

    def hand(self, seat):
        return [card["data-card"] for card in self.page.select(f"[data-zone=hand-{seat}] .card")]


@pytest.mark.parametrize(("game", "example", "number"), SCENES)
def test_a_scene_opens_as_staged_and_offers_each_move_of_its_line(game, example, number):
    scene, reader = example.scenes[number], Reader(example.passage, number)
    assert reader.state == scene.stage(scene.game(game))
    for typed in line_of(scene):
        move = on_the_page(reader.state, typed)
        verb = move.rpartition(" ")[0]
        assert reader.page.select(f'[data-move="{move}"], form[data-verb="{verb}"]'), move
        reader.do("move", move)
        assert "table-notice" not in reader.answer["html"]
    ids = [each["id"] for each in reader.page.select("[id]")]
    assert len(ids) == len(set(ids))
    shared = actions.share(example.passage, reader.inputs)
    assert (
        stecq.loads(links.unpack(shared["link"])) == stecq.loads(shared["record"]) == reader.state
    )


@pytest.mark.parametrize(("game", "example", "number"), SCENES)
def test_every_switch_and_a_fresh_deal_leave_a_scene_playable(game, example, number):
    scene = example.scenes[number]
    reader = Reader(example.passage, number)
    opening = reader.state
    settings = [radio["value"] for radio in reader.page.select("[data-act=reading]")]
    reader.play(", ".join(line_of(scene)))
    played = reader.inputs
    for setting in settings:
        reader.inputs = played
        name, value = setting.split("=")
        assert reader.do("reading", setting).state.game.readings[name] == value
    for players in example.tables:
        reader.do("reset").do("players", str(players))
        if players in game.player_counts:
            assert reader.state.game.players == players
            assert reader.page.select("[data-move]")
        else:
            assert reader.page.select_one(".table-notice a")["href"].endswith(game.seats_passage)
    reader.do("reset").do("deal", 7)
    assert reader.state.position.phase == opening.position.phase
    assert reader.page.select("[data-move]")
    assert reader.do("reset").state == opening


@pytest.mark.parametrize(("game", "example"), EXAMPLES, ids=[e.passage for _, e in EXAMPLES])
def test_the_built_example_is_light_and_has_its_opening_position(game, example):
    html = example_html(example.passage, "../../")
    page = BeautifulSoup(html, "lxml")
    assert page.select("stecq-example button[data-move]")
    assert all(picture["loading"] == "lazy" for picture in page.select("img"))
    assert not page.select("output")
    assert len(html) < 20_000


def test_a_wrong_move_is_refused_with_its_paragraph_and_changes_nothing():
    reader = Reader("her.play")
    before = reader.inputs
    reader.do("move", "draw")
    assert "Only the dealer may draw" in reader.answer["say"]
    assert reader.page.select_one(".table-notice a")["href"] == "/entries/her/#her.play"
    assert reader.inputs == before


def test_a_reading_switched_after_the_play_changes_the_result():
    reader = Reader("her.winner").play("keep, keep")
    assert reader.text(".prompt") == "Anna wins."
    assert reader.do("reading", "ties=non-dealer").text(".prompt") == "Boris wins."
    assert "mistranslation" in reader.text(".evidence")


def test_undo_takes_back_a_move_together_with_the_card_that_it_drew():
    reader = Reader("her.play").play("swap")
    before = reader.state
    assert reader.play("draw").do("undo").state == before


def test_a_card_is_replaced_through_the_moves_already_made():
    reader = Reader("her.play").play("swap")
    reader.do("change").do("choose", "Jh").do("swap", "Kd").do("change")
    assert (reader.hand(0), reader.hand(1)) == (["Kd"], ["4s"])
    assert "showed the king of diamonds" in reader.text(".story")


def test_the_card_on_top_of_the_pack_changes_places_like_any_other():
    reader = Reader("her.play").do("hand", {"seat": "0", "cards": "q♣"}).play("swap, draw")
    assert (reader.hand(0), reader.hand(1)) == (["Jh"], ["Qc"])


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("Ks Kd", "holds 1 card"), ("", "named none"), ("<b>", "“<b>” is not a card")],
)
def test_a_hand_that_cannot_be_read_is_refused(typed, cause):
    reader = Reader("her.play").do("hand", {"seat": "1", "cards": typed})
    assert cause in reader.text(".table-notice")
    assert reader.hand(1) == ["4s"]


def test_a_change_of_cards_that_breaks_the_play_says_so():
    reader = Reader("auction.pitch")
    while not reader.page.select("[data-zone=trick] .card") or not reader.page.select(
        ".card[data-wrong]"
    ):
        reader.do("move", reader.state.moves()[-1])
    before = reader.state
    wrong, followed = reader.page.select_one(".card[data-wrong]")["data-card"], before.moves()[0]
    # With the two cards changed over, he has thrown one away while he could follow suit.
    reader.do("move", followed).do("change").do("choose", followed).do("swap", wrong)
    assert "no longer holds" in reader.text(".table-notice")
    assert len(reader.state.history) == len(before.history)


def test_the_example_follows_an_edit_and_its_restoring():
    reader = Reader("her.winner").play("keep, keep")
    reader.source = editing.source("her.winner").replace('else "dealer"', 'else "non-dealer"')
    assert reader.do("edit").text(".prompt") == "Boris wins."
    reader.source = None
    assert reader.do("edit").text(".prompt") == "Anna wins."


@pytest.mark.parametrize(
    ("source", "fault"),
    [
        ("\ndef winner(:", "Line 2 of your edit stops the example. SyntaxError"),
        (
            "def winner(*_):\n    return 1 / 0",
            "Line 2 of your edit stops the example. ZeroDivision",
        ),
        ("raise SystemExit", "Line 1 of your edit stops the example. SystemExit"),
        ("winner = None", "With your edit, an error stops the example. RuleError"),
    ],
)
def test_a_fault_in_an_edit_is_told_with_its_line(source, fault):
    reader = Reader("her.winner")
    reader.source = source
    assert reader.do("edit").answer["fault"].startswith(fault)
