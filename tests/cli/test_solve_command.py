import json

import pytest

from stecq_cli.main import main


def test_json_gives_the_value_the_strategy_and_the_proof(capsys):
    assert main(["solve", "her", "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    assert found["value"] == "11327/22100"
    assert found["gains"] == {"non-dealer": "0", "dealer": "0"}
    assert found["strategy"][6] == {
        "role": "non-dealer",
        "holds": "7",
        "after": "",
        "gave": "",
        "moves": {"keep": "5/8", "swap": "3/8"},
    }


def test_a_reading_is_solved(capsys):
    assert main(["solve", "her", "--reading", "ties=non-dealer"]) == 0
    report = capsys.readouterr().out
    assert "ties=non-dealer" in report
    assert "11327/22100" not in report
    assert "gain the non-dealer 0 and the dealer 0" in report


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("old-her", "Old Her for 2 has too many"),
        ("her --players 3", "Her for 3 has too many"),
        ("whist", "no game"),
        ("her --reading ties=both", "dealer or non-dealer"),
    ],
)
def test_what_cannot_be_solved_is_refused(capsys, words, cause):
    assert main(["solve", *words.split()]) == 2
    assert cause in capsys.readouterr().err
