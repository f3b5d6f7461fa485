"""The benchmark's stored figures reach the manual. Nothing here is timed."""

import re

import pytest
from bs4 import BeautifulSoup
from tests.benchmark.__main__ import PARTS, module_of
from tests.benchmark.results import Figure, conditions, store

from stecq_edition.project import ROOT
from stecq_site.blocks import benchmark


@pytest.fixture
def file(tmp_path, monkeypatch):
    monkeypatch.setattr(benchmark, "FILE", tmp_path / "benchmark.json")
    return benchmark.FILE


def shown(part):
    page = BeautifulSoup(benchmark.render(None, part), "html.parser")
    return [[cell.text for cell in row] for row in page.select("tbody tr")], page.p.text


def test_every_part_can_be_imported_and_has_its_place_in_the_manual():
    manual = (ROOT / "docs/manual/performance.md").read_text("utf-8")
    assert re.findall(r"\{\{ benchmark part=(\S+) \}\}", manual) == list(PARTS)
    assert all(callable(module_of(part).measure) for part in PARTS)


def test_a_run_replaces_its_own_part_and_no_other(file):
    store("redraw", conditions(), [Figure("Gone", "1 ms")], file=file)
    store("memory", conditions(), [Figure("Heap", "3 kB", "2 kB", "<2 kB", False)], file=file)
    store("redraw", conditions(), [Figure("Her", "9 ms", aim="50 ms", met=True)], file=file)
    assert shown("redraw")[0] == [["Her", "9 ms", "50 ms", "met"]]
    assert shown("memory")[0] == [["Heap", "3 kB", "2 kB", "<2 kB", "missed"]]
    assert "No figures are stored" in shown("bots")[1]


def test_a_single_row_leaves_the_others_with_their_own_commit(file):
    first, second = (conditions() | {"commit": commit} for commit in ("aaa", "bbb"))
    store("bots", first, [Figure("Her", "1"), Figure("Pitch", "2")], file=file)
    store("bots", second, [Figure("Pitch", "3")], whole=False, file=file)
    rows, note = shown("bots")
    assert rows == [["Her", "1", ""], ["Pitch", "3", ""]]
    assert re.findall(r"commit (\w+)", note) == ["aaa", "bbb"]
