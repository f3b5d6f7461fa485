"""The files under `cite/`: what the Cite dialog fetches, and the bibliography's downloads.

The four styles are rendered in the browser, on demand, so they cost the build nothing.
"""

import json
from collections.abc import Mapping
from pathlib import Path

from stecq_edition import Edition
from stecq_edition.citations.csl import Item
from stecq_edition.citations.formats import FILE_FORMATS
from stecq_edition.citations.items import BIBLIOGRAPHY, entry_item, passage_item, work_items
from stecq_edition.citations.styles import STYLES, packed_style


def write(edition: Edition, site_dir: Path, site_url: str | None) -> None:
    works = work_items(edition)
    files = {"works.json": _dialog_data(works)}
    for entry in edition.entries.values():
        items = {passage.id: passage_item(passage, entry, site_url) for passage in entry.passages}
        items[entry.id] = entry_item(entry, site_url)
        files[f"entries/{entry.id}.json"] = _dialog_data(items)
    files["styles.json"] = _json(
        [{"label": style.label, **packed_style(name)} for name, style in STYLES.items()]
    )
    for format_ in FILE_FORMATS.values():
        files[BIBLIOGRAPHY + format_.suffix] = format_.write(list(works.values()))

    (site_dir / "cite" / "entries").mkdir(parents=True, exist_ok=True)
    for name, text in files.items():
        (site_dir / "cite" / name).write_bytes(text.encode())


def _dialog_data(items: Mapping[str, Item]) -> str:
    return _json(
        {id_: {"item": dict(item), "downloads": _downloads(item)} for id_, item in items.items()}
    )


def _downloads(item: Item) -> list[dict[str, str]]:
    return [
        {
            "label": format_.label,
            "name": item["id"] + format_.suffix,
            "type": format_.media_type,
            "text": format_.write([item]),
        }
        for format_ in FILE_FORMATS.values()
    ]


def _json(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))
