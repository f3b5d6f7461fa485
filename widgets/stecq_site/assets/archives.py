"""Zip files whose bytes depend on their content alone."""

import io
import zipfile
import zlib
from collections.abc import Mapping
from pathlib import Path

UNIX = 3
SOLID = ".bin"
"""Marks a zip that is compressed as a whole, not file by file, for the browser's own inflater."""
RECIPE = Path(__file__).read_bytes()
"""Part of the key of any archive that is cached."""


def read_zip(path: Path) -> dict[str, bytes]:
    content = zlib.decompress(path.read_bytes()) if path.suffix == SOLID else path.read_bytes()
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def write_zip(path: Path, files: Mapping[str, bytes]) -> None:
    solid, content = path.suffix == SOLID, io.BytesIO()
    method = zipfile.ZIP_STORED if solid else zipfile.ZIP_DEFLATED
    with zipfile.ZipFile(content, "w") as archive:
        for name in sorted(files):
            entry = zipfile.ZipInfo(name)  # Dated 1980, the earliest that the format allows.
            entry.create_system = UNIX
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, files[name], method, compresslevel=9)
    path.write_bytes(zlib.compress(content.getvalue(), 9) if solid else content.getvalue())
