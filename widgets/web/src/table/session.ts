// The page's copy of a game. The worker is sent its moves only when it has forgotten them.
import type { Drawing } from "./component";
import type { GameToSave } from "../keeping/storage";
import { python } from "../python/client";

export const ANSWERS = "stecq_table.session.answers";

/** A record without its moves. */
interface Heading {
  table: { pace: string };
}

type Description = Omit<GameToSave, "session">;

export interface Answer extends Drawing {
  record: Heading;
  token: string;
  /** The new list of moves is so many of the old, and then these. */
  kept: number;
  added: string[];
  screen: unknown;
  anotherGame: boolean;
  /** The computer or chance is to move. */
  goesOn: boolean;
  /** How long the position before this one should be seen, in milliseconds. */
  stay: number;
  description: Description;
  /** The game that this one has branched from, which had the moves of the answer before. */
  original: { record: Heading; description: Description } | null;
}

export class Session {
  readonly #answer: Answer;
  readonly #moves: string[];

  constructor(answer: Answer, before?: Session) {
    this.#answer = answer;
    this.#moves = [...(before ? before.#moves.slice(0, answer.kept) : []), ...answer.added];
  }

  /** The game as it is saved, or these moves under another heading. */
  toSave({ record, description }: Pick<Answer, "record" | "description"> = this.#answer): GameToSave {
    return { session: { ...record, moves: this.#moves }, ...description };
  }

  get screen(): unknown {
    return this.#answer.screen;
  }

  get pace(): string {
    return this.#answer.record.table.pace;
  }

  async ask<T extends object>(name: string, request: object, games: string[]): Promise<T> {
    const { record, token } = this.#answer;
    const answer = await python.call<T | { lost: true }>(`${ANSWERS}:${name}`, { ...request, record, token }, { games });
    if (!("lost" in answer)) return answer;
    return python.call<T>(`${ANSWERS}:${name}`, { ...request, record: this.toSave().session, token }, { games });
  }
}
