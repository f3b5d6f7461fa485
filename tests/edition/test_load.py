import pytest

import stecq
from stecq_edition import Dating, EditionError, Name, Note, Reference


def test_a_passage_has_its_heading_text_and_address(project):
    passage = project.load().passages["ruffe.players"]
    assert (passage.entry, passage.kind, passage.lines) == ("ruffe", "rule", (5,))
    assert (passage.heading, passage.markdown) == ("Players", "Two or three.")
    assert passage.text == "Players. Two or three."
    assert passage.url == "entries/ruffe/#ruffe.players"
    assert passage.notes == (Note(passage.id, "witness", "[Pike]{work=pike-1900} allows four."),)


def test_the_entrys_references_are_kept_apart_from_ours(project):
    passage = project.load().passages["ruffe.game"]
    assert passage.references == (Reference("pike-1900", "page", "3–4"),)
    assert passage.witnesses == (Reference("pike-1900", "page", "7"),)
    assert [each.place for each in passage.references + passage.witnesses] == ["pp. 3–4", "p. 7"]


def test_the_sources_file_describes_the_entry(project):
    edition = project.load()
    entry = edition.entries["ruffe"]
    assert (entry.title, entry.original_title) == ("Ruffe", "Ёрш")
    assert entry.other_names == (Name("Goujère", "fr"),)
    assert entry.games[0].family == "Fish family"
    assert list(entry.line_fingerprints) == [1, 3, 5, 7, 9]
    assert edition.claims["unplayed"].date == Dating("1900–1901", 1900, 1901)
    assert "custom" not in edition.works["pike-1900"].csl


def test_the_fingerprint_follows_the_wording_alone(project):
    def fingerprint():
        return project.load().passages["ruffe.players"].fingerprint

    before = fingerprint()
    project.change(project.page, "Two or three.", "[Two]{term=trump} or\n  three.")
    assert fingerprint() == before
    project.change(project.page, "three.", "four.")
    assert fingerprint() != before


def test_files_saved_on_windows_give_the_same_edition(project):
    expected = project.load()
    for path in project.root.rglob("*.*"):
        path.write_text(path.read_text("utf-8"), "utf-8-sig", newline="\r\n")
    assert project.load() == expected


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("page", "<!-- ruffe.title: title, line 1 -->", "", "must open with a passage's marker"),
        ("page", "title, line 1", "prose, line 1", "ruffe.title: the first passage must be"),
        ("page", "rule, line 5", "rule 5", "rule 5 --> is not a passage's marker"),
        ("page", "rule, line 5", "law, line 5", "ruffe.players: unknown kind law"),
        ("page", "ruffe.end", "perch.end", "perch.end: an id on this page must start"),
        ("page", "ruffe.end", "ruffe.play", "the passage id ruffe.play is used twice"),
        ("page", "Two or three.", "Two.\n\nOr three.", "ruffe.players: a passage is exactly one"),
        ("page", "{term=trump}", "{trem=trump}", "ruffe.sense: the mark {trem=trump} has the"),
        ("page", "{term=trump}", "{trump}", "is not of the form {key=value}"),
        ("page", "[trump]{", "trump]{", "has no opening bracket"),
        ("page", "{term=trump}", "{term=trump page=3}", "only in a work"),
        ("page", "{term=trump}", "{term=trump work=pike-1900}", "points at two things"),
        ("sources", 'family = "Fish family"', "", "entry: family is missing"),
        ("sources", "[[note]]", "[[notes]]", "unknown key notes"),
        ("sources", '"confirmed"', '"true"', "claim unplayed: status is true, not one of"),
        ("sources", "start = 1900", 'start = "1900"', "start must be a whole number"),
        ("sources", "end = 1901", "end = 1801", "it ends in 1801, before it starts"),
        ("sources", 'ruffe.players"\nkind', 'ruffe.x"\nkind', "note on ruffe.x: the page has no"),
        ("sources", "{work=", "{wrok=", "note on ruffe.players: the mark"),
        ("sources", '"Ersh"', '"Ersh', "line 2"),
        ("works", '"entry-only"', '"read"', "work pike-1900, custom: status is read"),
        (
            "sources",
            "page = 7",
            "pgae = 7",
            "claim unplayed, sources 1: unknown key pgae",
        ),
        ("sources", '["Goujère"]', '"Goujère"', "other_names: fr must be a list"),
        ("sources", '"52 cards"', "52", "game ruffe: pack must be text"),
        ("works", "[{", "[3, {", "work 1 must be a table"),
        ("works", "}]", "}", "Expecting"),
        ("fingerprints", '"version": 1', '"version": 2', "version 2 is not the 1"),
    ],
)
def test_a_malformed_file_is_named_with_its_fault(project, file, old, new, message):
    name = getattr(project, file)
    project.change(name, old, new)
    with pytest.raises(EditionError) as raised:
        project.load()
    assert str(raised.value).startswith(f"{name}: ")
    assert message in str(raised.value)


def test_the_folder_of_decisions_is_not_taken_for_an_entry(project):
    expected = project.load()
    project.write("sources/entries/decisions/ruffe.toml", "[[decision]]")
    assert project.load() == expected


def test_a_page_without_its_sources_file_is_a_users_error(project):
    (project.root / project.sources).unlink()
    with pytest.raises(stecq.Error, match=project.sources):
        project.load()
