"""How a finding was measured, and the intervals of its figures: `{{ study name=her-ties }}`."""

from urllib.parse import urlencode

from stecq.analysis.bots import BOTS
from stecq.analysis.comparison import Row
from stecq.engine.errors import listed, quoted
from stecq_edition import project
from stecq_lab.compare.results import table
from stecq_site.blocks import BlockError, PageContext
from stecq_site.findings import prose, store
from stecq_site.findings.habits import HABITS
from stecq_site.findings.studies import STUDIES, Study
from stecq_table.markup import Content, curled, tag


def render(page: PageContext, name: str) -> str:
    results = store.read(project.ROOT)
    if name not in STUDIES or name not in results:
        raise BlockError(f"There is no stored study {quoted(name)}. Run `{store.renewal()}`.")
    study, result = STUDIES[name], results[name]
    text = (project.ROOT / store.PAGE).read_text(encoding="utf-8")
    rows = {f.row.key: f.row for f in prose.figures(text, results) if f.study == name}
    named = [_in_full(page, row) for row in rows.values()]
    bots = listed(dict.fromkeys(f"{study.bots},{study.bots_b or study.bots}".split(",")))
    columns = (("A", study.a, study.bots), ("B", study.b, study.bots_b or study.bots))
    return tag(
        "details.finding-method",
        tag("summary", f"{result.games:,} pairs of games, seed {result.seed}, played by {bots}"),
        (
            tag("div", f"{c}: ", tag("code", rules), f", {_seating(who)}.")
            for c, rules, who in columns
        ),
        table(study.plan().a, named, f"The figures of {name}", page.root),
        tag(
            "p",
            tag("code", f"stecq findings --run {name}"),
            " repeats it.",
            _link(page, study, result),
        ),
    )


def _in_full(page: PageContext, row: Row) -> Row:
    """Word a row's label so that it can stand without its chart's title."""
    name = page.edition.passages[row.label].label if row.group == "passage" else row.label
    who = row.label if row.key == "draws" else f"{row.label}: games won"
    cited = f"Deals that cite “{curled(name)}”"
    labels = {"wins": who, "money": f"{name}: profit a game", "passage": cited, "decision": cited}
    return row._replace(label=labels.get(row.group, name))


def _seating(bots: str) -> str:
    first, *others = (
        f"simple, except that it {HABITS[bot].text}" if bot in HABITS else bot
        for bot in bots.split(",")
    )
    if others:
        return f"the first dealer plays {first}; the rest play {others[0]}"
    return f"everyone plays {first}"


def _link(page: PageContext, study: Study, result: store.Result) -> Content:
    """The comparison page seats the same bots in A and B, and knows no habits."""
    if study.bots_b or study.bots not in BOTS:
        return None
    query = {key: getattr(study, key) for key in ("game", "players", "a", "b", "bots", "games")}
    address = f"{page.root}lab/compare/?{urlencode(query | {'seed': result.seed}, safe='=,')}"
    return [" Or ", tag("a", "play these games in your browser", href=address), "."]
