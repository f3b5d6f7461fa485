"""Rule functions as mkdocstrings prints them: what each does, its code, and its doctest."""

import ast
import re
from dataclasses import dataclass
from pathlib import Path

from markdown import Markdown
from markupsafe import Markup
from mkdocs.config.defaults import MkDocsConfig

TEMPLATES = Path(__file__).parent / "templates" / "mkdocstrings"

_DOCTEST = re.compile(r"^(?=>>> )", re.MULTILINE)
_CODE = re.compile(r"(?<=<code>).*?(?=</code>)", re.DOTALL)
_TAG = re.compile(r"<[^>]*>")


@dataclass(frozen=True)
class PrintedFunction:
    summary: str
    code: str
    doctest: str


def take_apart(source: str) -> PrintedFunction:
    """A function's docstring, cut where its doctest starts, and its code without the docstring."""
    function = ast.parse(source).body[0]
    if not isinstance(function, ast.FunctionDef) or not (docstring := ast.get_docstring(function)):
        return PrintedFunction("", source, "")
    lines, statement = source.splitlines(), function.body[0]
    code = lines[: statement.lineno - 1] + lines[statement.end_lineno :]
    summary, *doctest = _DOCTEST.split(docstring, maxsplit=1)
    return PrintedFunction(summary.strip(), "\n".join(code), "".join(doctest))


def hanging(highlighted: str) -> Markup:
    """Give each line its indentation, so that where it wraps the rest can hang further in.

    Wrapped to the margin, it would read as another statement. Pygments ends its tags at each line.
    """

    def line(html: str) -> str:
        text = _TAG.sub("", html)
        indent = len(text) - len(text.lstrip(" "))
        return f'<span class="line" style="--indent:{indent}">{html}</span>'

    return Markup(_CODE.sub(lambda code: "".join(map(line, code[0].splitlines(True))), highlighted))


class FunctionPrinter:
    """Prints functions by their dotted names, with the build's own mkdocstrings."""

    def __init__(self, config: MkDocsConfig) -> None:
        handler = config.plugins["mkdocstrings"].get_handler("python")  # type: ignore[attr-defined]
        handler.env.filters.update(take_apart=take_apart, hanging=hanging)
        self._markdown = Markdown(
            extensions=config.markdown_extensions, extension_configs=config.mdx_configs
        )

    def __call__(self, name: str) -> str:
        return self._markdown.reset().convert(f"::: {name}\n    options: {{extra: {{rule: true}}}}")


Listing, Listings = PrintedFunction, FunctionPrinter  # Their names in release 0.1.0.
