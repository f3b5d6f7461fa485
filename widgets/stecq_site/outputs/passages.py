"""`passages.json`: every passage of the edition, for other people's programs."""

import json
from pathlib import Path

from stecq_edition import Edition


def write(edition: Edition, site_dir: Path, site_url: str | None) -> None:
    passages = [
        {
            "id": passage.id,
            "entry": passage.entry,
            "lines": list(passage.lines),
            "kind": passage.kind,
            "url": passage.url,
            "text": passage.text,
        }
        for passage in edition.passages.values()
    ]
    text = json.dumps(passages, ensure_ascii=False, indent=1)
    (site_dir / "passages.json").write_text(f"{text}\n", "utf-8")
