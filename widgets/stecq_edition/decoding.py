"""The text in a file of originals, in whichever encoding it was saved."""

import codecs
from pathlib import Path

from .errors import EditionError

MAX_BYTES = 4_000_000

# Encodings that hold Russian but few other signs: Python's name, and the one that people know.
NARROW = {
    "cp1251": "Windows-1251",
    "koi8-r": "KOI8-R",
    "cp866": "DOS code page 866",
    "mac-cyrillic": "Mac Cyrillic",
}

# UTF-32 comes first, because its little-endian mark begins with UTF-16's.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF8: "utf-8-sig",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_NOT_PLAIN_TEXT = {
    b"PK\x03\x04": "a zip archive or a word processor’s document",
    b"\xd0\xcf\x11\xe0": "a word processor’s document",
    b"{\\rtf": "rich text",
    b"%PDF": "a PDF",
}


def read_file(path: Path) -> bytes:
    """The bytes of a plain text file, or an `EditionError` that says why it is not one."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise EditionError(f"{path.name or path} cannot be read: {error.strerror}.") from None
    for opening, kind in _NOT_PLAIN_TEXT.items():
        if data.startswith(opening):
            raise EditionError(f"{path.name} is {kind}; only plain text is read.")
    if len(data) > MAX_BYTES:
        raise EditionError(f"{path.name} is over the limit of {MAX_BYTES // 1_000_000} MB.")
    return data


def encodings_of(data: bytes) -> list[str]:
    """The encodings that these bytes may be in, the likeliest first."""
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return [encoding]
    # In UTF-16 the high byte of a Latin letter is 0 and that of a Russian letter is 4.
    even, odd = (half.count(0) + half.count(4) for half in (data[::2], data[1::2]))
    if max(even, odd) > len(data) / 4:
        return ["utf-16-be" if even > odd else "utf-16-le"]
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        return ["utf-8", *NARROW]
    return ["utf-8"]


def read_whole_text(path: Path) -> str:
    """A file's text, provided that saving it cannot have lost or changed a sign."""
    data = read_file(path)
    try:
        return data.decode(encodings_of(data)[0])
    except UnicodeDecodeError:
        raise EditionError(
            f"{path.name} is not in UTF-8 or UTF-16, or is damaged. Save it as UTF-8."
        ) from None


def signs_lost(signs: str, encoding: str) -> str:
    """Those of the signs that an encoding cannot hold.

    >>> signs_lost("§è–", "cp1251")
    'è'
    """
    return "".join(sign for sign in signs if not sign.encode(encoding, "ignore"))
