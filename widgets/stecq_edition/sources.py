"""The records of the files under sources/: an entry's apparatus, the works and the terms."""

from collections.abc import Iterator

from .marks import LOCATORS
from .model import (
    Claim,
    ClaimStatus,
    Dating,
    EntryGame,
    Erratum,
    LackingGame,
    Name,
    Note,
    NoteKind,
    Reference,
    Term,
    Treatment,
    Work,
    WorkStatus,
)
from .tables import Table

ENTRY_KEYS = (
    "order original_title transliteration summary family other_names "
    "game lacking note claim erratum"
)


def other_names(table: Table) -> tuple[Name, ...]:
    by_language = table.table("other_names")
    return tuple(
        Name(text, lang) for lang in by_language.data for text in by_language.strings(lang)
    )


def games(entry: Table) -> Iterator[EntryGame]:
    for game in entry.tables("game", "id title passage family players pack other_names"):
        yield EntryGame(
            id=game.text("id"),
            title=game.text("title"),
            passage=game.text("passage"),
            family=game.text("family", entry.text("family")),
            players=game.text("players"),
            pack=game.text("pack"),
            other_names=other_names(game),
        )


def lacking_games(entry: Table) -> Iterator[LackingGame]:
    for game in entry.tables("lacking", "id title original_title passage note"):
        yield LackingGame(
            id=game.text("id"),
            title=game.text("title"),
            original_title=game.text("original_title"),
            passage=game.text("passage"),
            note=game.markdown("note", ""),
        )


def notes(entry: Table) -> Iterator[Note]:
    for note in entry.tables("note", "passage kind text"):
        note.name = f"note on {note.text('passage')}"
        yield Note(note.text("passage"), note.choice("kind", NoteKind), note.markdown("text"))


def claims(entry: Table) -> Iterator[Claim]:
    for claim in entry.tables("claim", "id passage status statement evidence sources date"):
        cited = claim.tables("sources", " ".join(["work", *LOCATORS]))
        yield Claim(
            id=claim.text("id"),
            passage=claim.text("passage"),
            status=claim.choice("status", ClaimStatus),
            statement=claim.markdown("statement"),
            evidence=claim.markdown("evidence", ""),
            sources=tuple(map(_reference, cited)),
            date=_dating(claim.table("date", "label start end")) if "date" in claim.data else None,
        )


def errata(entry: Table) -> Iterator[Erratum]:
    for erratum in entry.tables("erratum", "id passage treatment found read note"):
        yield Erratum(
            id=erratum.text("id"),
            passage=erratum.text("passage"),
            treatment=erratum.choice("treatment", Treatment),
            found=erratum.markdown("found"),
            read=erratum.markdown("read", ""),
            note=erratum.markdown("note"),
        )


def work(record: object) -> Work:
    """A CSL-JSON record. Our own fields are in `custom`, which CSL keeps for the purpose."""
    csl = Table(record, "work")
    ours = csl.table("custom", "short transliteration translation status extent read_at")
    return Work(
        id=csl.text("id"),
        short=ours.text("short"),
        title=csl.text("title"),
        lang=csl.text("language"),
        transliteration=ours.text("transliteration", ""),
        translation=ours.text("translation", ""),
        status=ours.choice("status", WorkStatus),
        extent=ours.markdown("extent"),
        read_at=ours.strings("read_at"),
        csl={key: value for key, value in csl.data.items() if key != "custom"},
    )


def terms(glossary: Table) -> Iterator[Term]:
    for id_, data in glossary.data.items():
        term = Table(data, f"term {id_}", "english russian french definition")
        yield Term(
            id=id_,
            english=term.text("english"),
            russian=term.text("russian", ""),
            french=term.text("french", ""),
            definition=term.text("definition"),
        )


def _reference(source: Table) -> Reference:
    label = next((key for key in LOCATORS if key in source.data), "")
    return Reference(source.text("work"), label, str(source.data.get(label, "")))


def _dating(date: Table) -> Dating:
    start = date.get("start", int)
    end = date.get("end", int, start)
    if end < start:
        raise date.fault(f"it ends in {end}, before it starts in {start}")
    return Dating(date.text("label", f"{start}–{end}" if end > start else str(start)), start, end)
