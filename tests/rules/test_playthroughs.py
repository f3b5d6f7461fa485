"""Games go as they did in release 0.1.0. The digests are promises: never change one."""

import json
from pathlib import Path

import pytest
from tests.support.playthroughs import digests

STORED = Path(__file__).parent / "released" / "playthroughs-0.1.0.jsonl"
TABLES = [json.loads(line) for line in STORED.read_text(encoding="utf-8").splitlines()]


@pytest.mark.parametrize("table", TABLES, ids=lambda table: table["name"])
def test_moves_events_citations_views_and_winners_are_as_released(table):
    assert digests(table) == table["digests"]
