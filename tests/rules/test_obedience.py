"""What is printed is what referees: every function is obeyed, and nothing is hidden from it."""

import ast
import inspect
import operator
from contextlib import suppress
from functools import cache, partial
from random import Random

import pytest
from tests.support.mutants import mutants

import stecq
from stecq.engine import catalogue, editing
from stecq.engine.rulebook import overriding

RULES = [
    pytest.param(listing, rule, id=f"{listing.name}.{rule.name}")
    for listing in catalogue.listings()
    for rule in listing.rules
]


def course(listing, players, readings, setup, moves):
    """Yield what can be seen as these moves are made, or else as random ones are."""
    yield listing.player_counts
    state, rng = listing.load(players, **readings).start(**setup), Random(1)
    for move in moves or range(400):
        yield state.turn, state.moves(), state.offences(), state.sides
        if state.turn is None:
            state = state.game.start()
        state = state.play(move if moves else rng.choice(state.moves()))
        yield [(event.ruling, event.seat, event.facts, event.seen_by) for event in state.news]
    yield state.turn, state.moves(), state.standing, state.winners


@cache
def moves_of(name, passage, number, readings):
    """Follow a scene's invitation, as far as these readings allow."""
    scene = catalogue.apparatus(passage).example.scenes[number]
    state = scene.game(catalogue.listing(name), **dict(readings)).start()
    with suppress(stecq.Error):
        state = state.game.start(**scene.setup)
        for move in f"{scene.moves}, {scene.line}".split(","):
            state = scene.play(state, move)
    return state.game.players, state.game.readings, state.setup, state.history


def trials(listing, rule):
    """Yield ways of playing under the readings that put a rule in force, the likeliest first."""
    counts = listing.player_counts
    for example in sorted(listing.examples, key=lambda each: each.passage != rule.passage):
        for number in range(len(example.scenes)):
            yield moves_of(listing.name, example.passage, number, rule.when)
        if example.passage == rule.passage:
            yield from ((players, dict(rule.when), {}, ()) for players in {*counts[:3], counts[-1]})


@pytest.mark.filterwarnings("ignore::SyntaxWarning")
@pytest.mark.parametrize(("listing", "rule"), RULES)
def test_some_change_to_a_printed_function_changes_a_game(listing, rule):
    """The game must go on differently. A crash would show only that the function was called."""
    sources, load = [*mutants(rule.function)], cache(partial(editing.edited, rule.passage))
    for trial in trials(listing, rule):
        as_printed = [*course(listing, *trial)]
        for source in sources.copy():
            try:
                if any(map(operator.ne, as_printed, course(load(source), *trial))):
                    return
            except Exception:
                sources.remove(source)
    # An edit is held to the annotations, so a wrong one would have spoilt every mutant.
    for trial in trials(listing, rule):
        list(course(load(editing.source(rule.passage)), *trial))
    pytest.fail(
        f"No change to {rule.name}() altered any game of {listing.title}. Either the flow does not"
        " use its answer, or no scene and no short game reaches it: then add a scene that does."
    )


@pytest.mark.parametrize("listing", catalogue.listings(), ids=lambda listing: listing.name)
def test_a_module_of_rules_holds_nothing_that_is_not_printed(listing):
    printed = {rule.name for rule in listing.rules}
    for module in listing.modules:
        for node in ast.parse(inspect.getsource(module)).body[1:]:
            assert isinstance(node, ast.ImportFrom) or getattr(node, "name", "") in printed, (
                f"Line {node.lineno} of {module.__name__} is not printed beside any paragraph."
                " Mark it with @rule, or move it into the function that needs it."
            )


@pytest.mark.parametrize("listing", catalogue.listings(), ids=lambda listing: listing.name)
def test_a_rival_is_a_function_of_its_own_under_a_real_option(listing):
    options = {(r.name, option.value) for r in listing.readings for option in r.options}
    for rule in listing.rules:
        assert set(rule.when) <= options, f"The `when` of {rule.name}() names an unknown option."
        defaults = inspect.signature(rule.function).parameters.values()
        assert all(p.default is p.empty or p.default is False for p in defaults), (
            f"{rule.name}() has a default that the game would override. State it in the body."
        )


@pytest.mark.parametrize(
    ("game", "name", "readings", "switch"),
    [
        ("her", "winner", {}, None),
        ("her", "winner", {"ties": "non-dealer"}, "ties"),
        ("her", "winner_mistranslated", {}, "ties"),
        ("her", "winner_mistranslated", {"ties": "non-dealer"}, None),
        ("auction", "full_purse", {}, None),
        ("auction", "full_purse", {"purse": 37}, "purse"),
        ("old-her", "in_pack", {"pack": "heraldic"}, "pack"),
        ("old-her", "value_with_lackey_high", {"pack": "heraldic"}, None),
    ],
)
def test_the_switch_that_overrides_a_function_is_known(game, name, readings, switch):
    game = stecq.load(game, **readings)
    rules = game.listing.rules
    rule = next(rule for rule in rules if rule.name == name)
    found = overriding(rule, rules, game.listing.readings, game.readings)
    assert (found and found.name) == switch


def edited(passage, old, new, *players, **readings):
    source = editing.source(passage)
    assert old in source
    return editing.edited(passage, source.replace(old, new, 1)).load(*players, **readings)


def after(game, moves, **setup):
    state = game.start(**setup)
    for move in moves.split(", "):
        state = state.play(move)
    return state


MARRIAGE = 'if len(cards) == 2 and cards == ("Ks", "Qs"): return 1\n    if shape(cards) != [2]'


def test_a_combination_of_unpaired_cards_is_found_announced_imagined_and_played_by_the_bots():
    game = edited("romestecq.rome", "if shape(cards) != [2]", MARRIAGE)
    assert [found.name for found in game.combinations("Ks Qs 9h 8d 7c")] == ["rome"]
    dealt = after(game, "cut, Qh, Qd, Ks, Qs, Qc, 6h, 9h, 8d, Ac, 7c", dealer=0)
    assert stecq.bot("simple", game)(dealt.view(0), Random(1)) == "announce rome Ks Qs"
    # The other player holds three queens, so only the new rome can explain this lead.
    view = dealt.play("announce rome Ks Qs").play("Qs").view(1)
    assert all("Ks" in game.sample(view, Random(n)).position.hands[0] for n in range(5))


@pytest.mark.parametrize(
    "test", ["cards[0].suit == '♠'", "repr(cards[0]) == 'K♠'", "f'{cards[0]}' == 'Ks'",
             "'Ks' in cards", "cards[0] != 'Qs'", "cards[0].startswith('Ks')",
             "isinstance(cards[0], str)", "' '.join(cards) == 'Ks 9h'"],
)  # fmt: skip
def test_a_rule_may_look_at_its_cards_in_any_way(test):
    source = f"def rome(cards, beaten=False):\n return 1 if len(cards) == 2 and {test} else None"
    game = editing.edited("romestecq.rome", source).load()
    assert [found.name for found in game.combinations("Ks 9h")] == ["rome"]


def test_an_edit_of_the_entrys_numbers_governs_under_the_default_readings():
    assert edited("romestecq.game", "return 36", "return 30", 6).target == 30
    assert edited("romestecq.game", "return 36", "return 30", 6, target=35).target == 35
    assert edited("romestecq.game", "else 21", "else 15", 2, target=35).target == 15
    assert edited("her.players", "return 3", "return 5", 4).start().standing["lives"] == (5,) * 4
    ties = edited("her.winner", 'else "dealer"', 'else "non-dealer"')
    assert after(ties, "8s, 8c, keep, keep").winners == (1,)


def test_an_edit_may_let_either_player_of_her_draw():
    game = edited("her.play", 'else ("keep", "swap")', 'else ("keep", "draw")')
    assert after(game, "2s, 5h, draw, 9c, keep").winners == (1,)
    with pytest.raises(stecq.SetupError, match="non-dealer draws"):
        stecq.solve(game)


@pytest.mark.parametrize(
    ("passage", "source", "complaint"),
    [
        ("her.winner", "def winner(a, b): return 'draw'", "'draw'.*'dealer' or 'non-dealer'"),
        ("her.aim", "def is_higher(a, b): a > b", "answered None.*True or False"),
        ("her.cards", "def strength(card): return 0.5", "answered 0.5.*a whole number"),
        ("her.play", "def exchange(a, b): return card('K♦')", "K♦.*among the cards"),
        ("her.play", "def choices(dealing): return []", "without a move"),
        ("romestecq.play", "def first_leader(d, n): return 2", "a seat from 0 to 1"),
        ("romestecq.play", "def playable(h, t): return h[0]", "a tuple of cards"),
    ],
)
def test_an_answer_that_the_game_cannot_use_is_reported_as_such(passage, source, complaint):
    state, rng = editing.edited(passage, source).load().start(dealer=0), Random(1)
    with pytest.raises(stecq.RuleError, match=complaint):  # noqa: PT012
        while state.turn is not None:
            state = state.play(rng.choice(state.moves()) if state.turn < 0 else state.moves()[-1])
