"""Rework Material's search index, so that a game is found by any of its names and spellings."""

import json
import re
from collections.abc import Iterable, Iterator
from html import escape
from pathlib import Path
from typing import Any

from stecq_edition import Edition, Entry, Passage, render
from stecq_edition.citations import csl
from stecq_site.apparatus.spelling import fold

Document = dict[str, Any]

SETTINGS = {
    "lang": ["en"],  # Any other would load a stemmer, and the site ships none.
    # lunr's pipeline would drop "her" as a stop word, and trim Cyrillic and accented letters away.
    "pipeline": [],
    "separator": r"[\s\-–—,.:;!?()\[\]{}/…·*†‡°'’‘\"“”«»]+",
    # Material shows the title and the text. The other fields are only searched.
    "fields": {
        "names": {"boost": 1e6},
        "keywords": {"boost": 2e3},
        "title": {"boost": 1e3},
        "text": {"boost": 1},
        "spellings": {"boost": 1},
    },
}
ENTRY_BOOST = 4
LISTING = re.compile(r"<pre>.*?</pre>", re.DOTALL)
CELL_END = re.compile(r"(</(?:dt|dd|td|th)>)(?=<)")


def with_cells_apart(html: str) -> str:
    """Material's indexer drops these tags, and would run their words together."""
    return CELL_END.sub("\\1\n", html)


def write(edition: Edition, site_dir: Path, site_url: str | None) -> None:
    path = site_dir / "search" / "search_index.json"
    index = json.loads(path.read_bytes())
    documents = [each for entry in edition.entries.values() for each in _entry(entry, edition)]
    documents += [
        {**document, "text": LISTING.sub("", document["text"])} for document in index["docs"]
    ]
    for document in documents:
        if spellings := _plain_spellings([document["title"], document["text"]]):
            document["spellings"] = spellings
    index = {"config": SETTINGS, "docs": documents}
    path.write_bytes(json.dumps(index, ensure_ascii=False, separators=(",", ":")).encode())


def _entry(entry: Entry, edition: Edition) -> Iterator[Document]:
    """The entry and each of its passages, without the examples and code that its page has."""
    others = [*entry.other_names, *(name for game in entry.games for name in game.other_names)]
    yield {
        "location": entry.url,
        "title": escape(entry.title),
        "text": escape(entry.summary),
        "names": _words([entry.title, entry.original_title, entry.transliteration]),
        "keywords": _words([*(game.title for game in entry.games), *(n.text for n in others)]),
        "boost": ENTRY_BOOST,
    }
    for passage in entry.passages:
        if passage.kind != "title":
            notes = (render(markdown) for markdown in passage.commentary if markdown)
            paragraphs = [render(passage.markdown), *notes]
            yield {
                "location": passage.url,
                "title": escape(passage.label),
                "text": "".join(f"<p>{escape(text, quote=False)}</p>" for text in paragraphs),
                "keywords": _words(_keywords(passage, edition)),
                "boost": ENTRY_BOOST,
            }


def _keywords(passage: Passage, edition: Edition) -> Iterator[str]:
    """The passage's id, the original words for its terms, and the authors whom it cites."""
    yield passage.id
    for term in filter(None, map(edition.terms.get, passage.terms)):
        yield from (term.russian, term.french)
    for work in filter(None, (edition.works.get(each.work) for each in passage.references)):
        if authors := work.csl.get("author"):
            yield from map(csl.family, authors)
            yield work.short.rpartition(" ")[0]


def _words(texts: Iterable[str]) -> str:
    """Each word once, as written and as typed without accents."""
    words = re.findall(r"\w+", " ".join(texts).lower())
    return " ".join(dict.fromkeys([*words, *map(fold, words)]))


def _plain_spellings(texts: Iterable[str]) -> str:
    words = re.findall(r"\w+", " ".join(texts).lower())
    unusual = (word for word in words if not word.isascii() and fold(word) != word)
    return " ".join(dict.fromkeys(map(fold, unusual)))
