"""The site's sections: one for each folder of docs/, holding whatever pages are in it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import groupby
from pathlib import PurePosixPath
from typing import Any

from mkdocs.structure.pages import Page

# A longer list is left to the section's contents, so that pages do not grow with the site.
MOST_SIBLINGS_LISTED = 24


@dataclass(frozen=True)
class Section:
    folder: str
    title: str
    description: str
    kicker: str
    layout: str
    pages: tuple[Page, ...]
    """In reading order, without the section's own index."""
    groups: Mapping[str, tuple[Page, ...]]
    """The same pages under the headings of the contents. A heading may be empty."""

    @property
    def url(self) -> str:
        return f"{self.folder}/"

    @property
    def listed(self) -> tuple[Page, ...]:
        """The pages that each page of the section links to."""
        return self.pages if len(self.pages) <= MOST_SIBLINGS_LISTED else ()

    def name_of(self, page: Page) -> str:
        """A page's title in the section's lists, where "How to play Her" is just "Her"."""
        return str(page.title).removeprefix(f"{self.title} ")


def folder_of(src_uri: str) -> str:
    """The section that a source file is in; empty for a page at the top."""
    folder, slash, _ = src_uri.partition("/")
    return folder if slash else ""


def folders_without_index(src_uris: Iterable[str]) -> list[str]:
    uris = set(src_uris)
    folders = {folder_of(uri) for uri in uris} - {""}
    return sorted(folder for folder in folders if f"{folder}/index.md" not in uris)


def title_of(folder: str, settings: Mapping[str, Any]) -> str:
    return str(settings.get(folder, {}).get("title", folder.replace("-", " ").capitalize()))


def gather_sections(pages: Iterable[Page], settings: Mapping[str, Any]) -> dict[str, Section]:
    """The sections by folder: first those in `settings`, in its order, then any others."""
    by_folder: dict[str, list[Page]] = {}
    for page in pages:
        if folder := folder_of(page.file.src_uri):
            by_folder.setdefault(folder, []).append(page)
    folders = [name for name in settings if name in by_folder]
    folders += sorted(by_folder.keys() - settings.keys())
    return {folder: _section(folder, by_folder[folder], settings) for folder in folders}


def _section(folder: str, pages: list[Page], settings: Mapping[str, Any]) -> Section:
    own = settings.get(folder, {})
    first = own.get("first", [])
    groups: dict[str, list[str]] = first if isinstance(first, dict) else {"": first}
    headings = {name: heading for heading, names in groups.items() for name in names}
    order = list(headings)

    def name(page: Page) -> str:
        return PurePosixPath(page.file.src_uri).stem

    def place(page: Page) -> tuple[int, str]:
        return order.index(name(page)) if name(page) in order else len(order), page.file.src_uri

    inner = sorted((page for page in pages if page.file.src_uri != f"{folder}/index.md"), key=place)
    grouped = groupby(inner, lambda page: headings.get(name(page), ""))
    return Section(
        folder,
        title_of(folder, settings),
        own.get("description", ""),
        own.get("kicker", ""),
        own.get("layout", "text"),
        tuple(inner),
        {heading: tuple(group) for heading, group in grouped},
    )
