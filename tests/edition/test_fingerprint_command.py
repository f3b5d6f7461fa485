import pytest


@pytest.fixture
def fingerprint(project, tmp_path, monkeypatch, stecq_says):
    monkeypatch.setattr("stecq_edition.project.ROOT", project.root)

    def run(entry, content, *options):
        (tmp_path / "original.txt").write_bytes(content)
        status, *said = stecq_says("fingerprint", entry, tmp_path / "original.txt", *options)
        return status, "".join(said)

    return run


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_it_writes_fingerprints_and_no_russian(project, fingerprint, encoding):
    expected = project.read(project.fingerprints)
    (project.root / project.fingerprints).unlink()
    status, said = fingerprint("ruffe", project.original.replace("\n", "\r\n").encode(encoding))
    assert (status, said) == (0, f"{project.fingerprints} has the fingerprints of 5 lines.\n")
    assert project.read(project.fingerprints) == expected
    assert not any("А" <= letter <= "я" for letter in expected)


def test_a_new_entry_is_told_its_lines(fingerprint):
    status, said = fingerprint("perch", "Окунь\n\nРыба.\nИгра.".encode())
    assert status == 0
    assert "docs/entries/perch.md must cover lines 1, 3 and 4" in said


@pytest.mark.parametrize(
    ("entry", "own_text", "cause"),
    [("perch", False, "is the original of ruffe, not of perch"), ("rufe", True, "mean ruffe?")],
)
def test_a_mistyped_id_leaves_no_file(project, fingerprint, entry, own_text, cause):
    status, said = fingerprint(entry, ("Окунь" if own_text else project.original).encode())
    assert (status, cause in said) == (2, True)
    assert not list(project.root.rglob(f"{entry}.*"))


def test_different_fingerprints_are_replaced_only_on_request(project, fingerprint):
    before = project.read(project.fingerprints)
    longer = (project.original + "Приписка.").encode()
    status, said = fingerprint("ruffe", longer)
    assert (status, project.read(project.fingerprints)) == (2, before)
    assert "at line 10" in said
    status, said = fingerprint("ruffe", longer, "--replace")
    assert status == 0
    assert "no passage covers line 10" in said


def test_a_file_that_cannot_be_written_is_named(project, fingerprint):
    (project.root / "sources/fingerprints/perch.json").mkdir()
    status, said = fingerprint("perch", b"Perch", "--replace")
    assert (status, said.count("\n")) == (2, 1)
    assert "perch.json" in said


@pytest.mark.parametrize(
    ("entry", "content", "cause"),
    [
        ("../perch", b"Perch", "is not an entry's id"),
        ("perch", b" \n", "has no text"),
        ("perch", "Окунь".encode("cp1251"), "Save it as UTF-8"),
    ],
)
def test_bad_input_writes_nothing(project, fingerprint, entry, content, cause):
    status, said = fingerprint(entry, content)
    assert status == 2
    assert cause in said
    assert not list(project.root.rglob("perch*"))
