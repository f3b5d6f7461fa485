"""Paul's chance with each card, kept or swapped, against a Pierre whom the reader sets."""

from collections import Counter
from fractions import Fraction

from stecq.engine.cards import rank_name
from stecq.engine.errors import listed
from stecq_lab.her.parts import Drawing, Fields, field, named, percent, slider
from stecq_lab.her.study import KEEP, PAUL, PIERRE, a_card, study
from stecq_table.markup import Html, join, tag, unseen


def draw(fields: Fields) -> Drawing:
    """Draw the two bars of each card. The slider counts the ranks on which Pierre draws."""
    her = study()
    limit = int(field(fields, PIERRE.key, her.ranks.index(her.doubtful(PIERRE))))
    strategy = her.solution.strategy | her.changing(PIERRE, her.ranks[:limit])
    payoffs = her.solution.payoffs
    worths = payoffs.worths(PAUL.role, strategy)
    dealt: Counter[str] = Counter()
    for line in payoffs.lines:
        if line.first.move == line.second.move == KEEP:
            dealt[line.first.situation.holds] += line.cases
    chances = {
        rank: [worth * payoffs.total / dealt[rank] for worth in worths[PAUL.holding(rank)].values()]
        for rank in her.ranks
    }
    habit = "never draws" if not limit else f"draws on {a_card(her.ranks[limit - 1])}"
    habit += " or less" * (limit > 1)
    swaps = [rank for rank, (kept, swapped) in chances.items() if swapped > kept]
    closest = min(chances, key=lambda rank: abs(chances[rank][0] - chances[rank][1]))
    kept, swapped = chances[closest]
    verdict = (
        f"Paul should swap {listed(swaps)}. The closest call is the {rank_name(closest)}:"
        f" it wins {percent(kept, 1)} if kept and {percent(swapped, 1)} if swapped."
    )
    key = [tag("span", tag("i", data_move=m), f"if he {m}s") for m in (KEEP, PAUL.change)]
    html = join(
        [
            tag("p.solved-key", tag("span", named(PAUL), "’s chance"), key),
            tag("ul.solved-columns", [_column(rank, *pair) for rank, pair in chances.items()]),
            slider(PIERRE, [named(PIERRE), f" {habit}"], limit, len(her.ranks), habit),
            tag("p.solved-verdict", verdict),
        ]
    )
    return Drawing(html, verdict)


def _column(rank: str, kept: Fraction, swapped: Fraction) -> Html:
    bars = (
        tag("i", style=f"height:{percent(chance, 1)}", data_move=move)
        for move, chance in ((KEEP, kept), (PAUL.change, swapped))
    )
    words = f"{rank_name(rank)}: {percent(kept, 1)} if kept, {percent(swapped, 1)} if swapped"
    return tag(
        "li",
        tag("span.solved-pair", bars),
        tag("span.solved-face", rank, aria_hidden="true"),
        unseen(words),
        title=words.capitalize(),
        data_side=PAUL.key,
        data_changed=swapped > kept,
    )
