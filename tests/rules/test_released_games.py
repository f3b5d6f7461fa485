"""The manual of release 0.1.0 had authors copy a game's folder. Such a copy still plays."""

import subprocess
import sys

import pytest
from tests.benchmark.release import COMMIT

from stecq_edition.project import ROOT

PROGRAM = """
import sys
from random import Random

import stecq, stecq.games

stecq.games.__path__.insert(0, sys.argv[1])
game = stecq.load(sys.argv[2], 4 if sys.argv[2] == "her" else None)
assert not hasattr(game, "stages")
state, rng = game.start(dealer=0), Random(1)
bots = ["strong", "strong"]
while state.turn is not None:
    if state.turn == stecq.CHANCE:
        state = state.play(rng.choice(state.moves()))
    else:
        bot = stecq.bot(bots.pop() if bots and state.moves()[1:] else "simple", game)
        state = state.play(bot(state.view(state.turn), rng))
assert stecq.loads(stecq.dumps(state)) == state
print(state.turn, len(state.winners))
"""


@pytest.fixture(scope="module")
def folders(tmp_path_factory):
    folder = tmp_path_factory.mktemp("released")
    command = ["git", "archive", f"{COMMIT}:rules/stecq/games"]
    archive = subprocess.run(command, cwd=ROOT, capture_output=True, check=False)
    if archive.returncode:
        pytest.skip(f"This checkout lacks the commit {COMMIT}.")
    subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)
    return folder


@pytest.mark.parametrize("game", ["her", "old-her", "romestecq", "auction", "pitch"])
def test_a_game_written_without_the_kit_plays_to_its_end(folders, game):
    command = [sys.executable, "-c", PROGRAM, folders, game]
    run = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (run.stderr, run.stdout) == ("", "None 1\n")
