"""Every staged position can be played, and every switch makes a difference in one."""

import doctest
from itertools import combinations

import pytest

import stecq
from stecq.engine import catalogue
from stecq.engine.events import tell

PASSAGES = catalogue.passages()
SCENES = [
    pytest.param(listing, example, scene, id=f"{example.passage}: {scene.title}")
    for listing in catalogue.listings()
    for example in listing.examples
    for scene in example.scenes
]
READINGS = [
    pytest.param(listing, reading, id=f"{listing.name}: {reading.name}")
    for listing in catalogue.listings()
    for reading in listing.readings
]


def result(scene, game):
    """What a reader would see on following the invitation: the story, and what is open next."""
    state = game.start(**scene.setup)
    for move in f"{scene.moves}, {scene.line}".split(","):
        try:
            state = scene.play(state, move)
        except stecq.IllegalMove as refusal:
            return [str(event) for event in state.events], str(refusal)
    open_next = state.turn, list(state.moves()), list(state.offences())
    return [str(event) for event in state.events], open_next, state.sides


@pytest.mark.parametrize(("listing", "example", "scene"), SCENES)
def test_a_scene_opens_on_a_move_and_its_line_can_be_played(listing, example, scene):
    game = scene.game(listing)
    opening = scene.stage(game)
    assert opening.moves()
    assert game.prompt(opening.position)
    assert opening == scene.stage(game)
    ending = scene.play(opening, scene.line)
    assert len(ending.history) > len(opening.history)
    assert stecq.loads(stecq.dumps(ending)) == ending
    if example.remark:
        seats = range(game.players)
        assert any(tell(example.remark_on(state), facts=seats) for state in ending.line())
        assert all(isinstance(example.remark_on(state), str) for state in ending.line())


@pytest.mark.parametrize(("listing", "reading"), READINGS)
def test_each_pair_of_options_parts_ways_in_a_scene_beside_the_paragraph(listing, reading):
    scenes = PASSAGES[reading.decision.passage].example.scenes
    staged = [scene for scene in scenes if scene.switch == reading.name]
    for one, other in combinations([option.value for option in reading.options], 2):
        assert any(
            result(scene, scene.game(listing, **{reading.name: one}))
            != result(scene, scene.game(listing, **{reading.name: other}))
            for scene in staged
        ), f"No scene tells {one} from {other}."


@pytest.mark.parametrize("passage", PASSAGES)
def test_a_passage_has_its_own_function_with_a_doctest_and_an_example(passage):
    found = PASSAGES[passage]
    assert any(rule.decision is None for rule in found.rules)
    assert found.example.scenes
    for rule in found.rules:
        assert doctest.DocTestParser().get_examples(rule.function.__doc__), rule.path
        assert rule.decision in (None, *(each.id for each in found.listing.all_decisions))


def test_decision_ids_are_distinct_and_begin_with_their_game():
    ids = [(game.name, d.id) for game in catalogue.listings() for d in game.all_decisions]
    assert len(set(ids)) == len(ids)
    assert all(id_.startswith(f"{game}-") for game, id_ in ids)


def test_what_is_imported_names_its_source():
    for game in catalogue.listings():
        options = [option for reading in game.readings for option in reading.options]
        for point in (*game.all_decisions, *options):
            assert point.grade != "imported" or point.sources, point
