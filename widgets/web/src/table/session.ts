// The page's copy of a game. The worker is sent its moves only when it has forgotten them.
import type { Drawing } from "./component";
import { python } from "../python/client";

export const ANSWERS = "stecq_table.session.answers";

/** A record without its moves. */
interface Heading {
  table: { pace: string };
}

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
  description: { title: string; summary: string; untouched: boolean };
}

export class Session {
  readonly #answer: Answer;
  readonly #moves: string[];

  constructor(answer: Answer, before?: Session) {
    this.#answer = answer;
    this.#moves = [...(before ? before.#moves.slice(0, answer.kept) : []), ...answer.added];
  }

  /** The whole record, as it is saved. */
  get record(): object {
    return { ...this.#answer.record, moves: this.#moves };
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
    return python.call<T>(`${ANSWERS}:${name}`, { ...request, record: this.record, token }, { games });
  }
}
