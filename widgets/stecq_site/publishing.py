"""Puts a finished site in the user's folder without harming anything else there."""

import contextlib
import json
import shutil
from collections.abc import Iterable
from pathlib import Path

import stecq
from stecq_edition.cache import files_under
from stecq_edition.project import ROOT
from stecq_site.assets.offline import SERVICE_WORKER

RECEIPT = ".stecq-site.json"
"""Marks a folder as Stecq's, and lists the files that the next build may remove."""

STAGING = ".stecq-staging"


def written_before(out: Path) -> set[str]:
    """The files of an earlier build. Raises if a site may not be written to the folder."""
    if any(out.resolve().is_relative_to(ROOT / name) for name in ("docs", "sources")):
        raise stecq.Error(f"{out} is among the site's own sources. Choose another folder.")
    try:
        if not any(out.iterdir()):
            return set()
    except FileNotFoundError:
        return set()
    except OSError as error:
        raise _unwritable(out, error) from error
    try:
        return set(json.loads((out / RECEIPT).read_bytes())["files"])
    except (OSError, ValueError, LookupError, TypeError):
        raise stecq.Error(
            f"{out} holds files that `stecq build` did not put there, so it was left alone. "
            "Choose a new or empty folder."
        ) from None


def publish(site: Path, out: Path) -> None:
    """Replace the earlier build's files with the site's. Others, such as CNAME or .git, stay."""
    old, new, staging = written_before(out), files_under(site), out / STAGING
    try:
        out.mkdir(parents=True, exist_ok=True)
        if not old:
            (out / RECEIPT).write_text(_receipt(old))
        shutil.rmtree(staging, ignore_errors=True)
        # All that can run out of room comes first. After it there is only renaming.
        shutil.copytree(site, staging, copy_function=shutil.copyfile)
        (staging / "meanwhile").write_text(_receipt({*old, *new}))
        (staging / "finally").write_text(_receipt(new))
        for name in new:
            (out / name).parent.mkdir(parents=True, exist_ok=True)
            if (out / name).is_dir():
                raise stecq.Error(f"The folder {out / name} is in the way of a file of the site.")
        (staging / "meanwhile").replace(out / RECEIPT)
        for name in sorted(new, key=_serving_order):
            (staging / name).replace(out / name)
        _remove(out, old - new.keys())
        (staging / "finally").replace(out / RECEIPT)
    except OSError as error:
        raise _unwritable(out, error) from error
    finally:
        shutil.rmtree(staging, ignore_errors=True)


def _receipt(files: Iterable[str]) -> str:
    return json.dumps({"format": 1, "files": sorted(files)}, indent=0)


def _serving_order(name: str) -> tuple[bool, bool]:
    """The folder may be live: no file should appear before those that it names."""
    return name == SERVICE_WORKER, not name.startswith("assets/")


def _remove(out: Path, names: set[str]) -> None:
    """Remove files and the folders that this empties, but nothing outside `out`."""
    top = out.resolve()
    for path in (top / name for name in names):
        if path.resolve() == path and path.is_relative_to(top) and path.is_file():
            path.unlink()
            with contextlib.suppress(OSError):
                for folder in path.relative_to(top).parents[:-1]:
                    (top / folder).rmdir()


def _unwritable(out: Path, error: OSError) -> stecq.Error:
    return stecq.Error(f"Cannot write the site to {out}: {error.strerror or error}.")
