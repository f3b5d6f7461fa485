"""`stecq build` and `stecq serve` with the user's folders, addresses and ports."""

import errno
import shutil
import socket

import pytest

import stecq
from stecq_cli import main as cli
from stecq_edition.cache import cached, files_under
from stecq_edition.project import ROOT
from stecq_site import building
from stecq_site.publishing import RECEIPT, publish


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


def read(folder):
    return {name: path.read_text() for name, path in files_under(folder).items() if name != RECEIPT}


FIRST = {"index.html": "one", "old/deep/index.html": "gone soon", "assets/a.js": "a"}
SECOND = {"index.html": "two", "assets/b.js": "b"}


@pytest.fixture
def out(tmp_path):
    """A folder that holds an earlier build."""
    publish(write(tmp_path / "first", FIRST), tmp_path / "a new" / "сайт")
    return tmp_path / "a new" / "сайт"


def refusal(capsys, *words):
    assert cli.main([str(word) for word in words]) == 2
    return capsys.readouterr().err


def test_a_build_replaces_the_last_and_leaves_the_users_own_files(out, tmp_path):
    own = {"CNAME": "example.org", ".git/HEAD": "ref", "assets/mine.png": "mine"}
    write(out, own)
    publish(write(tmp_path / "second", SECOND), out)
    assert read(out) == SECOND | own
    assert not (out / "old").exists()


def test_a_linked_folder_stays_a_link(out, tmp_path):
    (tmp_path / "link").symlink_to(out)
    publish(write(tmp_path / "second", SECOND), tmp_path / "link")
    assert (tmp_path / "link").is_symlink()
    assert read(out) == SECOND


def test_nothing_outside_the_folder_is_removed_whatever_the_receipt_says(out, tmp_path):
    write(out.parent, {"keep.txt": "kept"})
    write(out, {RECEIPT: f'{{"files": ["../keep.txt", "{out.parent}/keep.txt"]}}'})
    publish(write(tmp_path / "second", SECOND), out)
    assert (out.parent / "keep.txt").exists()


def test_a_full_disk_leaves_the_earlier_site(out, tmp_path, monkeypatch):
    def copy_until_full(source, target, copy=shutil.copyfile):
        if str(source).endswith("b.js"):
            raise OSError(errno.ENOSPC, "No space left on device")
        copy(source, target)

    monkeypatch.setattr(shutil, "copyfile", copy_until_full)
    with pytest.raises(stecq.Error, match="No space left"):
        publish(write(tmp_path / "second", SECOND), out)
    assert read(out) == FIRST


def test_a_failed_build_names_its_cause_and_leaves_the_earlier_site(
    out, tmp_path, monkeypatch, capsys
):
    project = {"mkdocs.yml": "site_name: Broken", "docs/index.md": "[A link](nowhere.md)"}
    monkeypatch.setattr(building, "ROOT", write(tmp_path / "project", project))
    assert "nowhere.md" in refusal(capsys, "build", "--out", out)
    assert read(out) == FIRST


@pytest.mark.parametrize("name", ["thesis.txt", ".hidden", "index.html", RECEIPT])
def test_a_folder_of_someone_elses_is_refused_untouched(tmp_path, capsys, name):
    write(tmp_path, {name: "precious"})
    assert "did not put there" in refusal(capsys, "build", "--out", tmp_path)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["precious"]


def test_a_file_and_the_sites_own_sources_are_refused(tmp_path, capsys):
    write(tmp_path, {"file": "text"})
    for place in (tmp_path / "file", tmp_path / "file" / "below", ROOT / "docs" / "site"):
        assert str(place) in refusal(capsys, "build", "--out", place)


@pytest.mark.parametrize(
    "url",
    ["a.org", "ftp://a.org", "https://", "https://a.org/?x", "http://a.org:x", "http://a.org/x\\"],
)
def test_a_site_url_that_is_no_address_is_refused(tmp_path, capsys, url):
    assert url in refusal(capsys, "build", "--out", tmp_path, "--site-url", url)


def test_a_tilde_that_names_no_user_is_part_of_the_name(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(write(tmp_path, {"~draft/thesis.txt": "precious"}))
    assert "~draft holds files" in refusal(capsys, "build", "--out", "~draft")
    monkeypatch.setenv("STECQ_ORIGINALS", "")  # The command sets it; this puts it back.
    assert "in ~lost cannot" in refusal(capsys, "build", "--out", "new", "--originals", "~lost")


def test_a_busy_or_impossible_port_is_refused(capsys):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        assert "in use" in refusal(capsys, "serve", "--port", busy.getsockname()[1])
    assert "70000" in refusal(capsys, "serve", "--port", 70000)


def test_the_cache_never_keeps_a_half_made_folder(tmp_path, monkeypatch):
    def interrupted(folder):
        write(folder, {"half": ""})
        raise KeyboardInterrupt

    monkeypatch.setattr("stecq_edition.cache.home", lambda: tmp_path)
    with pytest.raises(KeyboardInterrupt):
        cached("part", "key", interrupted)
    assert not any(tmp_path.iterdir())
    assert read(cached("part", "key", lambda folder: write(folder, SECOND))) == SECOND
    assert read(cached("part", "key", interrupted)) == SECOND
