// The stored form of saved games. Every release must go on reading what an earlier one wrote.
import { siteRoot } from "../root";

const VERSION = 1;

/** What a table asks to have kept. */
export interface GameToSave {
  /** Any JSON: the table's own account of the game, its players and its tally. */
  session: unknown;
  title: string;
  summary: string;
  /** Nobody has moved yet, so a new game may replace this one. */
  untouched?: boolean;
}

export interface Saved extends GameToSave {
  /** Milliseconds since 1970. */
  savedAt: number;
  /** The id of the entry that this one took the place of. */
  replaces: string | null;
}

export interface Readable {
  id: string;
  text: string;
  saved: Saved;
}

export interface Unreadable {
  id: string;
  text: string;
  fault: "damaged" | "newer";
}

export type Entry = Readable | Unreadable;

export const isReadable = (entry: Entry): entry is Readable => "saved" in entry;

function parse(id: string, text: string): Entry {
  let data: Partial<Saved & { version: number }> | null;
  try {
    data = JSON.parse(text) as typeof data;
  } catch {
    data = null;
  }
  const { version, session, title, summary, savedAt, untouched, replaces } = data ?? {};
  if (typeof version === "number" && version > VERSION) return { id, text, fault: "newer" };
  if (version !== VERSION || session === undefined || typeof title !== "string" || typeof summary !== "string") {
    return { id, text, fault: "damaged" };
  }
  if (typeof savedAt !== "number" || Number.isNaN(new Date(savedAt).getTime())) return { id, text, fault: "damaged" };
  return { id, text, saved: { session, title, summary, savedAt, untouched: untouched === true, replaces: replaces ?? null } };
}

/** One game's saves on this copy of the site, a key each. Its methods throw if storage is blocked or full. */
export class GameStorage {
  private readonly prefix: string;

  constructor(game: string) {
    // Storage belongs to the host, which may serve several copies of the site.
    this.prefix = `stecq:${siteRoot.pathname}:saved:${game}:`;
  }

  /** The latest first, and the unreadable last. */
  entries(): Entry[] {
    const age = (entry: Entry) => (isReadable(entry) ? entry.saved.savedAt : 0);
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(this.prefix))
      .flatMap((key) => this.read(key.slice(this.prefix.length)) ?? [])
      .sort((a, b) => age(b) - age(a));
  }

  read(id: string): Entry | null {
    const text = localStorage.getItem(this.prefix + id);
    return text === null ? null : parse(id, text);
  }

  write(id: string, saved: Saved): Readable {
    const text = JSON.stringify({ version: VERSION, ...saved });
    localStorage.setItem(this.prefix + id, text);
    return { id, text, saved };
  }

  remove(id: string): void {
    localStorage.removeItem(this.prefix + id);
  }

  /** The id of the game that this tab is playing; it outlives a reload but not the tab. */
  get bookmark(): string | null {
    return sessionStorage.getItem(this.prefix);
  }

  set bookmark(id: string) {
    sessionStorage.setItem(this.prefix, id);
  }
}
