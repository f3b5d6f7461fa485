"""A small edition of an invented game, with a Russian original written for these tests."""

import json
from dataclasses import dataclass
from pathlib import Path

import pytest

from stecq_edition import fingerprints, load_edition

ORIGINAL = """\
Ёрш

(фр. goujère). 1. Выдуманная игра, в которую никто и никогда не играл, даже в 1901 г. 2. Её козырь.

игроки Двое или трое.

ход Каждый кладёт по одной карте, а самый хитрый — две.

конец Побеждает тот, кто первым уснёт за столом, не выронив при этом ни одной карты.
"""

PAGE = """\
<!-- ruffe.title: title, line 1 -->
# Ruffe

<!-- ruffe.etymology: prose, line 3 -->
(French [*goujère*]{lang=fr}.)

<!-- ruffe.game: prose, line 3 from "1." -->
1. [An invented game that nobody ever played]{claim=unplayed}, even in [1901]{sic=year}
([Pike, pp. 3–4]{work=pike-1900 page=3–4}).

<!-- ruffe.sense: prose, line 3 from "2." -->
2. Its [trump]{term=trump}.

<!-- ruffe.players: rule, line 5 -->
**Players.** Two or three.

<!-- ruffe.play: prose, line 7 -->
**The play.** Each lays one card, and the slyest two.

<!-- ruffe.end: prose, line 9 -->
**The end.** The first to fall asleep without dropping a card wins.
"""

SOURCES = """\
original_title = "Ёрш"
transliteration = "Ersh"
family = "Fish family"
summary = "An invented game."
other_names = { fr = ["Goujère"] }

[[game]]
id = "ruffe"
title = "Ruffe"
passage = "ruffe.players"
players = "2 or 3"
pack = "52 cards"

[[lacking]]
id = "perch"
title = "Perch"
original_title = "Окунь"
passage = "ruffe.game"

[[claim]]
id = "unplayed"
passage = "ruffe.game"
status = "confirmed"
statement = "Nobody plays Ruffe."
sources = [{ work = "pike-1900", page = 7 }]
date = { start = 1900, end = 1901 }

[[erratum]]
id = "year"
passage = "ruffe.game"
treatment = "kept"
found = "1901"
read = "1900"
note = "A year late."

[[note]]
passage = "ruffe.players"
kind = "witness"
text = \"\"\"
[Pike]{work=pike-1900}
allows four.
\"\"\"
"""

WORK = {
    "id": "pike-1900",
    "type": "book",
    "title": "Games & Fish",
    "language": "en",
    "custom": {"short": "Pike 1900", "status": "entry-only", "extent": "Not seen."},
}


@dataclass
class Project:
    root: Path
    original = ORIGINAL
    page = "docs/entries/ruffe.md"
    sources = "sources/entries/ruffe.toml"
    works = "sources/bibliography.json"
    fingerprints = "sources/fingerprints/ruffe.json"

    def read(self, name):
        return (self.root / name).read_text("utf-8")

    def write(self, name, text):
        (self.root / name).parent.mkdir(parents=True, exist_ok=True)
        (self.root / name).write_text(text, "utf-8")

    def change(self, name, old, new):
        assert old in self.read(name)
        self.write(name, self.read(name).replace(old, new))

    def load(self):
        return load_edition(self.root)


@pytest.fixture
def project(tmp_path):
    project = Project(tmp_path / "project")
    project.write(project.page, PAGE)
    project.write(project.sources, SOURCES)
    project.write(project.works, json.dumps([WORK]))
    project.write(
        "sources/glossary.toml", '[trump]\nenglish = "trump"\ndefinition = \'A "top" *suit* <b>.\''
    )
    project.write(
        project.fingerprints, fingerprints.dumps(fingerprints.fingerprint_lines(ORIGINAL))
    )
    return project
