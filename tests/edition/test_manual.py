import re
import shutil

from stecq_edition import check, load_edition
from stecq_edition.project import ROOT


def test_the_manuals_entry_lacks_only_its_fingerprints_and_game(tmp_path):
    manual = (ROOT / "docs/manual/adding-an-entry.md").read_text("utf-8")
    blocks = dict(re.findall(r"^```(\w+)\n(.*?)^```", manual, re.MULTILINE | re.DOTALL))
    for folder in ("docs/entries", "sources"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    (tmp_path / "docs/entries/ruffe.md").write_text(blocks["markdown"], "utf-8")
    (tmp_path / "sources/entries/ruffe.toml").write_text(blocks["toml"], "utf-8")
    edition = load_edition(tmp_path)
    assert list(edition.entries)[-1] == "ruffe"
    assert [problem for problem in check(edition, []) if "ruffe" in problem] == [
        "ruffe: no sources/fingerprints/ruffe.json; run `stecq fingerprint ruffe FILE`",
        'ruffe.players: no function is marked @rule("ruffe.players")',
        "ruffe.players: no example",
        "ruffe: lists the game ruffe, which the library does not have for this entry",
    ]
