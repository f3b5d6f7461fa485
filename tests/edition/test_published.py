"""The real edition."""

import re
from pathlib import Path

import pytest
from bs4 import BeautifulSoup

from stecq_edition import check, load_edition, render

PUBLISHED = set((Path(__file__).parent / "published-passages.txt").read_text("utf-8").split())


@pytest.fixture(scope="module")
def edition():
    return load_edition()


def test_no_published_passage_id_has_disappeared(edition):
    assert PUBLISHED - edition.passages.keys() == set(), "citations and saved games use these ids"


def test_every_passage_id_is_recorded_as_published(edition):
    assert edition.passages.keys() - PUBLISHED == set(), "add these to published-passages.txt"


def test_text_sources_and_code_join_up(edition):
    assert check(edition) == []


def test_the_translation_keeps_the_entrys_errors(edition):
    assert "1632–1634 [sic]" in edition.passages["her.mecontent"].text
    assert "(1672 [sic])" in edition.passages["her.cuckoo"].text
    assert "plain [sic] (green)" in edition.passages["her.heraldic-pack"].text


def test_every_text_renders_cleanly_with_its_russian_marked(edition):
    texts = [
        text for each in edition.passages.values() for text in (each.markdown, *each.commentary)
    ]
    texts += [work.extent for work in edition.works.values()]
    texts += [game.note for game in edition.lacking.values()]
    for text in texts:
        html = BeautifulSoup(render(text, edition), "html.parser")
        assert not html.select("a a"), text
        for apart in html.select("[lang=ru], .claim-mark"):
            apart.decompose()
        assert not re.search("[*{}А-яЁё]", html.text), text


def test_a_title_in_cyrillic_is_transliterated_and_translated(edition):
    russian = [work for work in edition.works.values() if work.lang == "ru"]
    assert russian
    assert all(work.transliteration and work.translation for work in russian)


def test_links_can_tell_an_entrys_passages_apart(edition):
    assert edition.passages["her.old-cards"].label == "Cards in Old Her"
    for entry in edition.entries.values():
        assert len({passage.label for passage in entry.passages}) == len(entry.passages)
