import codecs
import textwrap
import unicodedata

import pytest

import stecq
from stecq_edition import decoding, fingerprints, originals, read_originals

RUSSIAN = {
    "ruffe.title": "Ёрш",
    "ruffe.etymology": "(фр. goujère).",
    "ruffe.game": "1. Выдуманная игра, в которую никто и никогда не играл, даже в 1901 г.",
    "ruffe.sense": "2. Её козырь.",
    "ruffe.players": "игроки Двое или трое.",
    "ruffe.play": "ход Каждый кладёт по одной карте, а самый хитрый — две.",
    "ruffe.end": (
        "конец Побеждает тот, кто первым уснёт за столом, не выронив при этом ни одной карты."
    ),
}
SHARED_LINE = ["ruffe.etymology", "ruffe.game", "ruffe.sense"]


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "originals").mkdir()
    return tmp_path / "originals"


@pytest.fixture
def read(project, folder):
    def read(content):
        (folder / "copy").write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_originals(project.load(), folder)

    return read


def all_but(*ids):
    return {id_: text for id_, text in RUSSIAN.items() if id_ not in ids}


def reversed_lines(text):
    return "\n".join(reversed(text.splitlines()))


SAVED = {
    "as it is": lambda text: text,
    "UTF-8 with a mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16, big-endian": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "UTF-16 without a mark": lambda text: text.encode("utf-16-le"),
    "UTF-16, big-endian, without a mark": lambda text: text.encode("utf-16-be"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "decomposed": lambda text: unicodedata.normalize("NFD", text),
    "stray spaces": lambda text: text.replace(" ", " \xa0").replace("\n", " \n\t"),
    "unseen signs": lambda text: text.replace("игр", "и\xadгр\u200b") + "\x1a",
    "no blank lines": lambda text: text.replace("\n\n", "\n").strip(),
    "more blank lines": lambda text: "\n \n" + text.replace("\n", "\n\n"),
    "wrapped": lambda text: "\n".join(textwrap.fill(line, 30) for line in text.splitlines()),
    "paragraphs out of order": reversed_lines,
}


@pytest.mark.parametrize("save", SAVED.values(), ids=SAVED)
def test_each_passage_gets_its_own_part_however_the_file_was_saved(project, read, save):
    found = read(save(project.original))
    assert (found.texts, found.problems) == (RUSSIAN, {})
    assert found.report == ["ruffe: 7 of 7 passages found in copy."]


def test_a_word_wrapped_at_its_hyphen_is_joined_again(project, read):
    line = "Игра кончается как-нибудь сама собой, когда всем игрокам она надоест."
    project.write(
        project.fingerprints,
        fingerprints.dumps(
            fingerprints.fingerprint_lines(project.original.replace(RUSSIAN["ruffe.end"], line))
        ),
    )
    found = read(project.original.replace(RUSSIAN["ruffe.end"], line.replace("-", "-\n")))
    assert found.texts["ruffe.end"] == line


def test_a_space_beside_punctuation_is_no_change(project, read):
    found = read(project.original.replace(" 2. ", " 2 . ").replace(", а", ",а"))
    assert (found.problems, found.texts["ruffe.sense"]) == ({}, "2 . Её козырь.")


@pytest.mark.parametrize("stand_in", ["?", "e", "", "&#232;"])
def test_windows_1251_is_named_for_the_paragraphs_that_it_cannot_hold(project, read, stand_in):
    found = read(project.original.replace("è", stand_in).encode("cp1251"))
    assert found.texts == all_but(*SHARED_LINE)
    assert list(found.problems) == SHARED_LINE
    assert "Windows-1251, which cannot hold this paragraph’s è." in found.problems["ruffe.game"]


def test_windows_1251_is_not_blamed_for_a_changed_word(project, read):
    found = read(project.original.replace("трое", "пятеро").encode("cp1251", "replace"))
    assert "differs" in found.problems["ruffe.players"]


@pytest.mark.parametrize(("encoding", "name"), [("koi8-r", "KOI8-R"), ("cp866", "code page 866")])
def test_other_russian_encodings_are_recognised(project, read, encoding, name):
    found = read(project.original.encode(encoding, "replace"))
    assert found.texts == all_but(*SHARED_LINE, "ruffe.play")
    assert f"{name}, which cannot hold this paragraph’s —." in found.problems["ruffe.play"]


def test_a_changed_paragraph_is_reported_and_not_shown(project, read):
    found = read("\n" + project.original.replace("трое", "четверо"))
    cause = "Line 6 of copy differs from the paragraph that was translated."
    assert (found.texts, found.problems) == (all_but("ruffe.players"), {"ruffe.players": cause})
    assert f"ruffe.players: {cause}" in found.report


@pytest.mark.parametrize("passage", ["ruffe.title", "ruffe.players", "ruffe.end"])
def test_a_missing_paragraph_does_not_shift_the_rest(project, read, passage):
    found = read(project.original.replace(RUSSIAN[passage] + "\n", ""))
    assert found.texts == all_but(passage)
    assert found.problems == {passage: "The paragraph is missing from copy."}


def test_a_change_beside_a_gap_is_not_pinned_on_either_paragraph(project, read):
    found = read(project.original.replace(RUSSIAN["ruffe.players"], "").replace("две", "три"))
    cause = "The paragraph is changed or missing in copy, near line 7."
    assert found.problems == {"ruffe.players": cause, "ruffe.play": cause}


def test_a_damaged_byte_costs_only_its_paragraph(project, read):
    found = read(project.original.encode().replace("Двое".encode(), b"\xff"))
    assert found.texts == all_but("ruffe.players")
    assert "damaged" in found.problems["ruffe.players"]


def test_utf_16_cut_inside_a_letter_costs_only_its_last_paragraph(project, read):
    assert read(project.original.encode("utf-16")[:-11]).texts == all_but("ruffe.end")


def test_an_added_paragraph_is_mentioned(project, read):
    found = read(project.original + "Приписка на полях.\n")
    assert found.texts == RUSSIAN
    assert found.report[-1] == "ruffe: copy has text that no passage translates, first at line 10."


def test_another_entrys_line_does_not_stand_in_for_a_changed_one(project, read, folder):
    (folder / "another").write_text("Окунь\nигроки Двое или трое.\n", "utf-8")
    assert list(read(project.original.replace("трое", "пятеро")).problems) == ["ruffe.players"]


def test_the_best_copy_is_used_and_other_things_are_passed_over(project, read, folder):
    (folder / "a backup").write_text(project.original.replace("трое", "пятеро"), "utf-8")
    (folder / "a folder").mkdir()
    (folder / "empty").touch()
    (folder / "picture").write_bytes(bytes(range(256)) * 20)
    assert read(project.original).texts == RUSSIAN


def test_an_entry_without_a_file_is_reported_by_passage(project, read):
    project.write("docs/entries/perch.md", "<!-- perch.title: title, line 1 -->\n# Perch")
    project.write("sources/entries/perch.toml", project.read(project.sources).partition("[[")[0])
    found = read(project.original)
    assert found.texts == RUSSIAN
    assert found.problems == {"perch.title": "No file among the originals holds this entry."}


def test_a_line_that_does_not_divide_as_marked_is_not_shown(project, read):
    project.change(project.page, 'from "2."', 'from "3."')
    assert list(read(project.original).problems) == SHARED_LINE


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "holds the original of an entry"),
        ("Ёрш\nРыба.", "holds the original of an entry"),
        (b"PK\x03\x04...", "copy is a zip archive or a word processor’s document"),
        (b"a" * (decoding.MAX_BYTES + 1), "copy is over the limit of 4 MB"),
    ],
    ids=["empty", "only the title", "docx", "too big"],
)
def test_a_folder_without_originals_is_refused_with_the_cause(read, content, cause):
    with pytest.raises(stecq.Error, match=cause):
        read(content)


def test_a_missing_or_crowded_folder_is_refused(project, folder, monkeypatch):
    with pytest.raises(stecq.Error, match="nowhere cannot be read"):
        read_originals(project.load(), folder / "nowhere")
    monkeypatch.setattr(originals, "MAX_FILES", 1)
    (folder / "a").touch()
    (folder / "b").touch()
    with pytest.raises(stecq.Error, match="more than 1 files"):
        read_originals(project.load(), folder)


def test_the_environment_names_the_folder(project, folder, monkeypatch):
    (folder / "copy").write_text(project.original, "utf-8")
    monkeypatch.delenv("STECQ_ORIGINALS", raising=False)
    assert read_originals(project.load()) is None
    monkeypatch.setenv("STECQ_ORIGINALS", str(folder))
    assert read_originals(project.load()).texts == RUSSIAN
