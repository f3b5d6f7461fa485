import doctest

from stecq_edition import project


def test_the_research_page_runs():
    path = str(project.ROOT / "docs/manual/research.md")
    failed, tried = doctest.testfile(path, module_relative=False, encoding="utf-8")
    assert (failed, tried > 0) == (0, True)
