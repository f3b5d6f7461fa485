"""Folders that are slow to make, kept in the user's cache under a hash of what they are made of."""

import contextlib
import hashlib
import shutil
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

import platformdirs

import stecq

UNUSED_SECONDS = 14 * 24 * 60 * 60


def digest(*parts: bytes | str) -> str:
    """A short hash, for names that must change when their content does."""
    whole = hashlib.sha256()
    for part in parts:
        whole.update(hashlib.sha256(part.encode() if isinstance(part, str) else part).digest())
    return whole.hexdigest()[:12]


def files_under(folder: Path) -> dict[str, Path]:
    """Every file in a folder by its relative path, in the same order on any system."""
    files = (path for path in folder.rglob("*") if path.is_file())
    return dict(sorted((path.relative_to(folder).as_posix(), path) for path in files))


def digest_files(files: Iterable[tuple[str, Path]]) -> str:
    return digest(*(digest(name, path.read_bytes()) for name, path in files))


def home() -> Path:
    return platformdirs.user_cache_path("stecq", appauthor=False)


@contextlib.contextmanager
def workspace() -> Iterator[Path]:
    """A temporary folder in the cache."""
    try:
        home().mkdir(parents=True, exist_ok=True)
        folder = Path(tempfile.mkdtemp(prefix="work-", dir=home()))
    except OSError as error:
        raise stecq.Error(
            f"Cannot write to the cache folder {home()}: {error.strerror}. "
            "Set XDG_CACHE_HOME to a folder that you can write to."
        ) from error
    try:
        yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def cached(name: str, key: str, make: Callable[[Path], None]) -> Path:
    """The folder that `make` fills. It appears whole or not at all, whoever else is making it."""
    folder = home() / f"{name}-{key}"
    if folder.is_dir():
        with contextlib.suppress(OSError):
            folder.touch()
        return folder
    with workspace() as work:
        (work / name).mkdir()
        make(work / name)
        try:
            (work / name).rename(folder)
        except OSError:
            if not folder.is_dir():
                raise
    _forget_unused()
    return folder


def _forget_unused() -> None:
    for folder in home().iterdir():
        with contextlib.suppress(OSError):
            if folder.stat().st_mtime < time.time() - UNUSED_SECONDS:
                with workspace() as bin_:  # Moved first, so that half a folder is never found.
                    folder.rename(bin_ / folder.name)
