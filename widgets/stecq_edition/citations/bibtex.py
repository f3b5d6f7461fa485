"""BibTeX and BibLaTeX, in UTF-8: Cyrillic and accents stay as they are."""

import re
from collections.abc import Iterable
from urllib.parse import quote

from bibtexparser.library import Library
from bibtexparser.model import Entry, Field
from bibtexparser.writer import BibtexFormat, write

from stecq_edition.citations import csl
from stecq_edition.citations.csl import Item

BIBTEX_TYPES = {
    "article-journal": "article",
    "book": "book",
    "chapter": "incollection",
    "entry-dictionary": "incollection",
    "entry-encyclopedia": "incollection",
    "paper-conference": "inproceedings",
}
BIBLATEX_TYPES = BIBTEX_TYPES | {
    "entry-dictionary": "inreference",
    "entry-encyclopedia": "inreference",
    "post-weblog": "online",
    "webpage": "online",
}
LANGUAGES = {"de": "german", "en": "english", "fr": "french", "ru": "russian"}
ESCAPES = str.maketrans(
    {sign: "\\" + sign for sign in "#$%&_"}
    | {
        "\\": r"\textbackslash{}",
        "~": r"\textasciitilde{}",
        "^": r"\textasciicircum{}",
        "<": r"\textless{}",
        ">": r"\textgreater{}",
        # BibTeX counts braces even after a backslash.
        "{": r"\textbraceleft{}",
        "}": r"\textbraceright{}",
    }
)


def bibtex(items: Iterable[Item]) -> str:
    return _write(
        _entry(BIBTEX_TYPES, item, _shared_fields(item) | _bibtex_fields(item)) for item in items
    )


def biblatex(items: Iterable[Item]) -> str:
    return _write(
        _entry(BIBLATEX_TYPES, item, _shared_fields(item) | _biblatex_fields(item))
        for item in items
    )


def _shared_fields(item: Item) -> dict[str, str]:
    return {
        "author": _names(item, "author"),
        "editor": _names(item, "editor"),
        "translator": _names(item, "translator"),
        "title": _title(item, "title"),
        "edition": _latex(item, "edition"),
        "volume": _latex(item, "volume"),
        "number": _latex(item, "issue"),
        "pages": "--".join(csl.pages(item)).translate(ESCAPES),
        "publisher": _unsplit(_latex(item, "publisher")),
        # Addresses are read verbatim, so an escaped & or # would break them.
        "doi": csl.text(item, "DOI"),
        "url": quote(csl.text(item, "URL"), safe="!#$%&'()*+,/:;=?@[]~"),
        "note": _latex(item, "note"),
    }


def _bibtex_fields(item: Item) -> dict[str, str]:
    containers = {"article": "journal", "misc": "howpublished"}
    container = containers.get(BIBTEX_TYPES.get(item["type"], "misc"), "booktitle")
    anonymous = "author" not in item and "editor" not in item
    return {
        container: _title(item, "container-title"),
        "address": _latex(item, "publisher-place"),
        "year": "--".join(csl.years(item)),
        "language": _language(item),
        # Without a name, BibTeX sorts and labels by `key`.
        "key": _latex(item, "title") if anonymous else "",
    }


def _biblatex_fields(item: Item) -> dict[str, str]:
    containers = {"article": "journaltitle", "online": "organization", "misc": "howpublished"}
    container = containers.get(BIBLATEX_TYPES.get(item["type"], "misc"), "booktitle")
    return {
        container: _title(item, "container-title"),
        "location": _unsplit(_latex(item, "publisher-place")),
        "date": "/".join(csl.dates(item)),
        "origdate": "/".join(csl.dates(item, "original-date")),
        "urldate": "/".join(csl.dates(item, "accessed")),
        "langid": _language(item),
    }


def _latex(item: Item, variable: str) -> str:
    return csl.text(item, variable).translate(ESCAPES)


def _title(item: Item, variable: str) -> str:
    """Braced, or a style would lower the capitals of names."""
    return "{" + _latex(item, variable) + "}" if variable in item else ""


def _unsplit(latex: str) -> str:
    """Keep "Smith and Sons" from being read as a list of two."""
    return re.sub(r"(?i)(?<= )and(?= )", r"{\g<0>}", latex)


def _names(item: Item, role: str) -> str:
    return " and ".join(_name(name) for name in item.get(role, []))


def _name(name: Item) -> str:
    if not csl.given(name):
        return "{" + csl.family(name).translate(ESCAPES) + "}"
    parts = csl.family(name), csl.text(name, "suffix"), csl.given(name)
    return _unsplit(", ".join(part for part in parts if part).translate(ESCAPES))


def _language(item: Item) -> str:
    return LANGUAGES.get(csl.text(item, "language").partition("-")[0], "")


def _entry(types: dict[str, str], item: Item, fields: dict[str, str]) -> Entry:
    present = [Field(key, "{" + value + "}") for key, value in fields.items() if value]
    return Entry(types.get(item["type"], "misc"), item["id"], present)


def _write(entries: Iterable[Entry]) -> str:
    layout = BibtexFormat()  # type: ignore[no-untyped-call]
    layout.indent, layout.block_separator = "  ", "\n"
    return write(Library(list(entries)), layout)
