from types import SimpleNamespace

import pytest

from stecq.engine.readings import Decision, Option, Reading
from stecq.engine.rulebook import Rule
from stecq.engine.scenes import Example, Scene
from stecq_edition import check


def with_doctest():
    """
    >>> 2 + 1
    3
    """


def without_doctest():
    """Two or three."""


SCENES = (Scene("Three", "Seat three players."),)
DECISION = Decision("ruffe-four", "ruffe.players", "imported", "Four", "Too.", ("pike-1900",))


def game(**changes):
    """As much of a game's listing as the checks read."""
    whole = {
        "name": "ruffe",
        "entry": "ruffe",
        "seats_passage": "ruffe.players",
        "rules": [Rule("ruffe.players", None, with_doctest)],
        "all_decisions": (DECISION,),
        "readings": (),
        "parent": None,
        "examples": (Example("ruffe.players", SCENES),),
    }
    return SimpleNamespace(**whole | changes)


def test_a_whole_edition_has_no_problems(project):
    assert check(project.load(), [game()]) == []


@pytest.mark.parametrize(
    ("file", "old", "new", "problem"),
    [
        ("page", "prose, line 9", "prose, line 8", "ruffe: no passage covers line 9"),
        ("page", "prose, line 9", "prose, lines 9, 10", "ruffe.end: line 10 of the original is"),
        ("page", ' from "2."', "", "ruffe.sense: shares line 3 with ruffe.etymology"),
        ("page", "term=trump", "term=ruff", "ruffe.sense: unknown term ruff"),
        ("page", "term=trump", "passage=ruffe.x", "ruffe.sense: unknown passage ruffe.x"),
        ("page", "term=trump", "game=carp", "ruffe.sense: unknown lacking game carp"),
        ("page", "work=pike-1900", "work=carp", "ruffe.game: unknown work carp"),
        ("page", "claim=unplayed", "claim=x", "ruffe.game: unknown claim x"),
        ("page", "{claim=unplayed}", "", "ruffe.game: no words are marked {claim=unplayed}"),
        ("page", "sic=year", "emended=year", "ruffe.game: no words are marked {sic=year}"),
        ("page", "players: rule", "players: prose", "ruffe.players: is not a rule"),
        ("sources", "work=pike-1900", "work=carp", "ruffe.players: unknown work carp"),
        ("sources", 'work = "pike-1900"', 'work = "carp"', "ruffe.game: unknown work carp"),
        ("sources", "sources = ", "# ", "ruffe.game: the claim unplayed is confirmed but has no"),
        ("sources", 'id = "ruffe"', 'id = "ruff"', "ruffe: lists the game ruff,"),
        ("sources", 'id = "ruffe"', 'id = "ruff"', "ruffe: sources/entries/ruffe.toml has no"),
        ("works", "entry-only", "consulted", "work pike-1900: is consulted but read_at"),
    ],
)
def test_a_loose_end_in_the_text_is_named(project, file, old, new, problem):
    project.change(getattr(project, file), old, new)
    assert any(found.startswith(problem) for found in check(project.load(), [game()]))


@pytest.mark.parametrize(
    ("changes", "missing"),
    [
        ({"rules": []}, 'no function is marked @rule("ruffe.players")'),
        (
            {"rules": [Rule("ruffe.players", None, without_doctest)]},
            "without_doctest has no doctest",
        ),
        ({"rules": [Rule("ruffe.players", "x", with_doctest)]}, "names the unknown decision x"),
        ({"examples": ()}, "no example"),
        ({"examples": (Example("ruffe.players", ()),)}, "no example"),
        ({"all_decisions": (DECISION._replace(sources=("carp",)),)}, "the unknown work carp"),
        ({"all_decisions": (DECISION._replace(sources=()),)}, "is imported but has no source"),
        (
            {"readings": (Reading("r", DECISION, (Option("a", "A", "stated", "", ("carp",)),)),)},
            "the unknown work carp",
        ),
    ],
)
def test_what_a_rule_passage_lacks_is_named(project, changes, missing):
    [problem] = check(project.load(), [game(**changes)])
    assert problem.startswith("ruffe.players: ")
    assert problem.endswith(missing)


def test_code_may_not_name_an_unknown_passage(project):
    rules = [*game().rules, Rule("ruffe.stakes", None, with_doctest)]
    assert check(project.load(), [game(rules=rules)]) == [
        "ruffe.stakes: the code of ruffe names this passage, which does not exist"
    ]


def test_two_games_may_not_share_a_passage(project):
    problems = check(project.load(), [game(), game(name="perch")])
    assert "ruffe.players: both ruffe and perch name it; only one can be shown" in problems


def test_an_entry_needs_its_fingerprints(project):
    (project.root / project.fingerprints).unlink()
    [problem] = check(project.load(), [game()])
    assert "stecq fingerprint ruffe" in problem
