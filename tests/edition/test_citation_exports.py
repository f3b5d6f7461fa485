"""The exported files, read back by parsers other than the libraries that wrote them."""

import json
import re

import gris
import pybtex.database
import pypandoc
import pytest

from stecq_edition import load_edition
from stecq_edition.citations.formats import cite
from stecq_edition.citations.items import items

PANDOC_READERS = {"bibtex": "bibtex", "biblatex": "biblatex", "ris": "ris", "csl-json": "csljson"}
AWKWARD = {
    "id": "awkward",
    "type": "chapter",
    "title": r"Hère & Гер: 100% of $5 #1 a_b x^2 ~ \input",
    "container-title": "Jeux and Games",
    "language": "fr",
    "author": [{"family": "Лунев", "given": "Виктор"}, {"literal": "Smith and Sons"}],
    "editor": [{"family": "Finé", "given": "Claude Oronce"}],
    "publisher": "Nain & Leché and Loyson",
    "publisher-place": "Санкт-Петербург",
    "page": "409-412",
    "issued": {"date-parts": [[1659]]},
    "URL": "https://example.org/h%C3%A8re_1?a=1&b=~2#her.play",
}


@pytest.fixture(scope="module")
def records():
    edition = load_edition()
    passage = items(edition, "romestecq.village", "https://example.org/")
    return [AWKWARD, *passage, *items(edition, "bibliography", None)]


def by_pandoc(text, format_):
    read = json.loads(pypandoc.convert_text(text, "csljson", PANDOC_READERS[format_]))
    return {record["id"]: record for record in read}


def plain(text):
    """Without the marks that keep a title's case, and with pandoc's typography undone."""
    return re.sub(r"</?span[^>]*>", "", text).replace("’", "'").replace("\xa0", " ")


def surnames(record, role):
    names = record.get(role, [])
    return [plain(name.get("family") or name["literal"]).split()[-1] for name in names]


@pytest.mark.parametrize("format_", PANDOC_READERS)
def test_pandoc_reads_every_record_back(records, format_):
    read = by_pandoc(cite(records, format_), format_)
    assert list(read) == [record["id"] for record in records]
    for record in records:
        back = read[record["id"]]
        for variable in ("title", "publisher", "publisher-place", "volume", "URL", "DOI"):
            if variable in record:
                assert plain(back[variable]) == plain(str(record[variable])), record["id"]
        assert back.get("page", "").replace("–", "-") == str(record.get("page", ""))
        if "issued" in record:
            assert back["issued"]["date-parts"][0][0] == record["issued"]["date-parts"][0][0]
        for role in ("author", "editor"):
            assert surnames(back, role) == surnames(record, role), record["id"]


@pytest.mark.parametrize("format_", ["biblatex", "ris", "csl-json"])
def test_a_passage_is_an_encyclopedia_article_without_an_author(records, format_):
    (back,) = by_pandoc(cite(records[1:2], format_), format_).values()
    assert back["type"] == "entry-encyclopedia"
    assert plain(back["container-title"]).startswith("Stecq: A Playable")
    assert not {"author", "publisher", "DOI"} & set(back)


@pytest.mark.parametrize("format_", ["bibtex", "biblatex"])
def test_pybtex_reads_every_record_back(records, format_):
    read = pybtex.database.parse_string(cite(records, format_), "bibtex").entries
    assert list(read) == [record["id"] for record in records]
    awkward = read["awkward"]
    assert [str(name) for name in awkward.persons["author"]] == [
        "Лунев, Виктор",
        "{Smith and Sons}",
    ]
    assert awkward.fields["title"].startswith(r"{Hère \& Гер: 100\% of \$5 \#1 a\_b")
    assert awkward.fields["url"] == AWKWARD["URL"]
    assert awkward.fields["pages"] == "409--412"
    assert "p. 275" in read["taylor-1865"].fields["note"]
    assert "pages" not in read["taylor-1865"].fields


def test_a_stray_brace_cannot_break_out_of_its_field():
    hostile = {**AWKWARD, "title": "a}, note = {b", "URL": "https://example.org/}"}
    read = pybtex.database.parse_string(cite([hostile], "bibtex"), "bibtex").entries["awkward"]
    assert "note" not in read.fields
    assert read.fields["url"] == "https://example.org/%7D"


def test_gris_reads_every_record_back(records, tmp_path):
    broken_line = {**AWKWARD, "id": "broken", "title": "One\nER  - \nTwo"}
    (tmp_path / "all.ris").write_text(cite([*records, broken_line], "ris"), "utf-8")
    read = {record["ID"]: record for record in gris.read_ris(tmp_path / "all.ris")}
    assert list(read) == [*(record["id"] for record in records), "broken"]
    awkward = read["awkward"]
    assert awkward["TI"] == AWKWARD["title"]
    assert awkward["AU"] == ["Лунев, Виктор", "Smith and Sons"]
    assert (awkward["SP"], awkward["EP"], awkward["UR"]) == ("409", "412", AWKWARD["URL"])
    assert "p. 396" in read["maison-academique-1659"]["N1"]
    assert read["broken"]["TI"] == "One ER - Two"
