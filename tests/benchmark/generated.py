"""A copy of the project with many more entries, each with its own rules and game folder."""

import re
import shutil

from stecq.engine import catalogue
from stecq_edition import fingerprints, load_edition
from stecq_edition.project import ROOT

MODEL = "her"
PROSE = ("origin", "cuckoo", "second-form")
MODEL_IDS = re.compile(rf'(?<="){MODEL}(?=["-]|\.\w)')

SOURCES = """\
original_title = "{title}"
transliteration = "{title}"
family = "Family {family}"
summary = "A generated entry."

[[game]]
id = "{id}"
title = "{title}"
passage = "{id}.players"
players = "2 or more"
pack = "52 cards"

[[claim]]
id = "{id}-played"
passage = "{id}.history"
status = "confirmed"
statement = "{title} is played."
sources = [{{ work = "foster-1914", page = "{number}" }}]
date = {{ start = {year} }}
"""
NOTE = '\n[[note]]\npassage = "{passage}"\nkind = "edition"\ntext = "A note on {passage}."\n'


def copy_project(to):
    """The copy's own packages are imported when its rules/ and widgets/ lead PYTHONPATH."""
    for folder in ("docs", "sources", "rules", "widgets", "tests"):
        ignored = shutil.ignore_patterns("__pycache__", "web")
        shutil.copytree(ROOT / folder, to / folder, ignore=ignored)
    for name in ("mkdocs.yml", "pyproject.toml"):
        shutil.copy(ROOT / name, to)
    (to / "widgets/web").symlink_to(ROOT / "widgets/web")


def entry_id(number):
    return f"game{number:03}"


def add_entries(project, numbers):
    """Each is the modern Her under another name: its prose, five rules, code and two pages."""
    passages = load_edition().passages
    rules = dict.fromkeys(rule.passage for rule in catalogue.listing(MODEL).rules)
    model = [passages[id_] for id_ in (*(f"{MODEL}.{name}" for name in PROSE), *rules)]
    for number in numbers:
        _write_entry(project, number, model)
        _write_game(project, entry_id(number))


def _write_entry(project, number, model):
    id_ = entry_id(number)
    title = id_.capitalize()
    history = f"[It was played]{{claim={id_}-played}} ([Foster]{{work=foster-1914 page={number}}})."
    paragraphs = [("title", "title", f"# {title}"), ("history", "prose", history)]
    paragraphs += [(each.id.partition(".")[2], each.kind, each.text) for each in model]
    page = "\n".join(
        f"<!-- {id_}.{name}: {kind}, line {line} -->\n{text}\n"
        for line, (name, kind, text) in enumerate(paragraphs, 1)
    )
    lines = fingerprints.fingerprint_lines("\n".join(text for *_, text in paragraphs))
    facts = {"id": id_, "title": title, "number": number, "family": number % 12}
    sources = SOURCES.format(**facts, year=1600 + number)
    sources += "".join(NOTE.format(passage=f"{id_}.{name}") for name, *_ in paragraphs[1:])
    summary = (ROOT / f"docs/how-to-play/{MODEL}.md").read_text("utf-8")
    files = {
        f"docs/entries/{id_}.md": page,
        f"docs/play/{id_}.md": f"---\nlayout: wide\n---\n# {title}\n\n{{{{ table game={id_} }}}}\n",
        f"docs/how-to-play/{id_}.md": summary,
        f"sources/entries/{id_}.toml": sources,
        fingerprints.file_of(id_): fingerprints.dumps(lines),
    }
    for name, text in files.items():
        (project / name).write_text(text, "utf-8")


def _write_game(project, id_):
    games = project / "rules/stecq/games"
    shutil.copytree(games / MODEL, games / id_, ignore=shutil.ignore_patterns("__pycache__"))
    decisions = project / "sources/entries/decisions"
    shutil.copyfile(decisions / f"{MODEL}.toml", decisions / f"{id_}.toml")
    for file in (*(games / id_).rglob("*.py"), decisions / f"{id_}.toml"):
        code = MODEL_IDS.sub(id_, file.read_text("utf-8"))
        file.write_text(code.replace('title="Her"', f'title="{id_.capitalize()}"'), "utf-8")
