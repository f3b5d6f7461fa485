"""The figures of “Her, solved”, drawn at build time and again in the worker as the reader acts.

Each figure is a function from the fields of its form to a `Drawing`. The page keeps the fields.
"""

from collections.abc import Callable

from stecq.engine.errors import SetupError, listed, quoted
from stecq_lab.her import circle, dilemma, mixing, strategies, ties
from stecq_lab.her.parts import Drawing, Fields
from stecq_lab.her.study import study
from stecq_table.markup import Html, tag

FIGURES: dict[str, tuple[str, Callable[[Fields], Drawing]]] = {
    "dilemma": ("Paul’s choice, card by card", dilemma.draw),
    "strategies": ("Two strategies, and every deal", strategies.draw),
    "circle": ("The circle of best replies", circle.draw),
    "mixing": ("Mixing the seven and the eight", mixing.draw),
    "ties": ("The tie rule", ties.draw),
}


def element(figure: str) -> Html:
    """Draw a figure as it opens. Its script enables the controls."""
    if figure not in FIGURES:
        raise SetupError(f"There is no figure {quoted(figure)}. Choose {listed(FIGURES, 'or')}.")
    title, drawn = FIGURES[figure]
    view = tag("fieldset", drawn({}).html, disabled=True, aria_label=title)
    return tag(
        "stecq-solved",
        tag("p.kicker", title, aria_hidden="true"),
        tag("form", view, autocomplete="off"),
        figure=figure,
        data_search_exclude=True,
    )


def prepare() -> None:
    """Solve the entry's game before the reader's first click."""
    study()


def draw(figure: str, fields: Fields) -> dict[str, str]:
    """Draw a figure again, for the worker."""
    return FIGURES[figure][1](fields)._asdict()
