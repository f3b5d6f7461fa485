"""A record squeezed into the fragment of a link: `#game=1.<zlib, in URL-safe base 64>`."""

import binascii
import re
import zlib

from stecq.engine.errors import RecordError
from stecq.engine.records import MAX_BYTES, text_of

KEY = "game"
VERSION = 1
MAX_LINK = 1_000_000

_TO_URL = str.maketrans("+/", "-_", "=")
_FROM_URL = str.maketrans("-_", "+/")


def fragment(record: str) -> str:
    """Pack a record's text into a fragment, without the `#`."""
    squeezed = binascii.b2a_base64(zlib.compress(record.encode(), 9), newline=False)
    return f"{KEY}={VERSION}.{squeezed.decode().translate(_TO_URL)}"


def is_link(text: str) -> bool:
    """Tell a link from the text of a record."""
    return not text.lstrip("\ufeff \t\r\n").startswith("{") and bool(_find(text))


def record_in(content: bytes) -> bytes:
    """Give the record in a file that holds either a record or a link."""
    text = text_of(content[:MAX_BYTES], errors="replace")
    return unpack(text) if is_link(text) else content


def unpack(link: str) -> bytes:
    """Give the record in a link or its fragment, even one that a mail program has wrapped."""
    if len(link) > MAX_LINK:
        raise RecordError(f"This link is too long: the limit is {MAX_LINK:,} characters.")
    found = _find(link)
    if not found:
        raise RecordError("This link holds no game.")
    if int(found[1]) > VERSION:
        raise RecordError(
            f"This link was made by a newer Stecq, in format version {found[1]}."
            " Reload the page, or update Stecq."
        )
    # Words after the link may have run into it. That is harmless: zlib knows its own end.
    digits = found[2].translate(_FROM_URL)
    whole = digits[:-1] if len(digits) % 4 == 1 else digits + "=" * (-len(digits) % 4)
    unzipper = zlib.decompressobj()
    try:
        record = unzipper.decompress(binascii.a2b_base64(whole), MAX_BYTES + 1)
    except zlib.error:
        raise RecordError("This link is damaged: some of its characters have changed.") from None
    if len(record) > MAX_BYTES:
        raise RecordError(f"This link unpacks to more than the limit of {MAX_BYTES:,} bytes.")
    if not unzipper.eof:
        raise RecordError("This link is cut short. Copy all of it, from every line.")
    return record


def _find(link: str) -> re.Match[str] | None:
    """Find the version and the data, undoing mail's escapes, soft breaks, quoting and spaces."""
    text = re.sub(r"%([0-7][0-9A-Fa-f])", lambda code: chr(int(code[1], 16)), link[:MAX_LINK])
    text = re.sub(r"[\s>=\u00ad\u200b\u2060\ufeff]+", "", text)
    return re.search(rf"(?:^|[#&]){KEY}(?:3D)?([0-9]{{1,6}})\.([A-Za-z0-9_-]*)", text)
