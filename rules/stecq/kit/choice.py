"""The stage in which one player, or chance, makes one choice."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from stecq.engine.events import Ruling
from stecq.engine.protocol import Limit
from stecq.kit.stage import P, Stage


class Choice(Stage[P]):
    """One move, which `do` carries out. `do` ends by sending the game on, with `go`.

    The moves are the keys of `labels`, unless `moves` lists them; anything else meets `refusal`.
    `wrong` holds words that a player may be tempted to say when they are not among the moves, each
    with its refusal. `check` gives the refusal of a move that is not allowed just now, or None.
    """

    def __init__(
        self,
        phase: str,
        prompt: str | Callable[[P], str],
        labels: Mapping[str, str],
        refusal: Ruling,
        do: Callable[[P, int, Any], None],
        *,
        moves: Callable[[P], Sequence[str]] | None = None,
        wrong: Mapping[str, Ruling] | None = None,
        check: Callable[[P, Any], Ruling | None] | None = None,
    ) -> None:
        super().__init__(phase, prompt)
        self.labels, self.refusal, self.wrong = labels, refusal, wrong or {}
        self.moves, self.check, self.do = moves, check, do
        self._words = tuple(labels)

    def limits(self, p: P) -> Sequence[Limit]:
        moves = self.moves(p) if self.moves else self._words
        wrong = {word: refusal for word, refusal in self.wrong.items() if word not in moves}
        refused = {move: self.check(p, move) for move in moves if self.check} | wrong
        limits: list[Limit] = [((*moves, *wrong), self.refusal)]
        for refusal in dict.fromkeys(filter(None, refused.values())):
            limits.append(([m for m in limits[-1][0] if refused.get(m) != refusal], refusal))
        return limits

    def legal(self, p: P) -> Sequence[str]:
        moves, check = self.moves(p) if self.moves else self._words, self.check
        return [move for move in moves if not check(p, move)] if check else moves

    def play(self, p: P, seat: int, move: Any) -> None:
        self.do(p, seat, move)

    def words(self) -> Iterable[str]:
        return self._words

    def label(self, p: P, move: str) -> str | None:
        return self.labels.get(move)
