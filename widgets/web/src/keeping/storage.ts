// The stored form of saved games. Every release must go on reading what an earlier one wrote.
import { tried } from "../cause";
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

/** A game that the browser would not store. */
interface Held {
  text: string;
  untouched: boolean;
  /** The stored item that is to go once this one is written, unless it has changed meanwhile. */
  supersedes?: { key: string; text: string };
}

/** By key. They outlast a change of game and a turn of the page, but not the tab or a reload. */
const held = new Map<string, Held>();
const bookmarks = new Map<string, string>();

function askBeforeLeaving(event: BeforeUnloadEvent): void {
  if ([...held.values()].some(({ untouched }) => !untouched)) event.preventDefault();
}

/** One game's saves on this copy of the site, a key each. What cannot be stored is held in memory. */
export class GameStorage {
  private readonly prefix: string;

  constructor(game: string) {
    // Storage belongs to the host, which may serve several copies of the site.
    this.prefix = `stecq:${siteRoot.pathname}:saved:${game}:`;
  }

  get isBlocked(): boolean {
    return tried(() => localStorage.length) === undefined;
  }

  /** The latest first, and the unreadable last. */
  entries(): Entry[] {
    const age = (entry: Entry) => (isReadable(entry) ? entry.saved.savedAt : 0);
    const superseded = [...held.values()].map(({ supersedes }) => supersedes?.key);
    return [...new Set([...held.keys(), ...(tried(() => Object.keys(localStorage)) ?? [])])]
      .filter((key) => key.startsWith(this.prefix) && !superseded.includes(key))
      .flatMap((key) => this.read(key.slice(this.prefix.length)) ?? [])
      .sort((a, b) => age(b) - age(a));
  }

  read(id: string): Entry | null {
    const key = this.prefix + id;
    const text = held.get(key)?.text ?? tried(() => localStorage.getItem(key));
    return typeof text === "string" ? parse(id, text) : null;
  }

  isHeld(id: string): boolean {
    return held.has(this.prefix + id);
  }

  /** Holds a game for the next `flush`, in place of an `old` entry if one is given. */
  write(id: string, saved: Saved, old?: Readable | null): Readable {
    const text = JSON.stringify({ version: VERSION, ...saved });
    const oldKey = this.prefix + (old?.id ?? id);
    const supersedes = held.get(oldKey)?.supersedes ?? (old ? { key: oldKey, text: old.text } : undefined);
    held.delete(oldKey);
    held.set(this.prefix + id, { text, untouched: saved.untouched === true, supersedes });
    return { id, text, saved };
  }

  /** Stores all that there is room for, and says whether that was all of this game's. */
  flush(): boolean {
    for (const [key, { text, supersedes }] of held) {
      tried(() => {
        localStorage.setItem(key, text);
        held.delete(key);
        if (supersedes && localStorage.getItem(supersedes.key) === supersedes.text) localStorage.removeItem(supersedes.key);
      });
    }
    // Only while it is needed, because some browsers will not cache a page that listens for this.
    if (held.size) addEventListener("beforeunload", askBeforeLeaving);
    else removeEventListener("beforeunload", askBeforeLeaving);
    return ![...held.keys()].some((key) => key.startsWith(this.prefix));
  }

  remove(id: string): void {
    const key = this.prefix + id;
    for (const each of [key, held.get(key)?.supersedes?.key ?? key]) tried(() => localStorage.removeItem(each));
    held.delete(key);
  }

  /** The id of the game that this tab is playing; it outlives a reload but not the tab. */
  get bookmark(): string | undefined {
    return bookmarks.get(this.prefix) ?? tried(() => sessionStorage.getItem(this.prefix)) ?? undefined;
  }

  set bookmark(id: string) {
    bookmarks.set(this.prefix, id);
    if (!this.isHeld(id)) tried(() => sessionStorage.setItem(this.prefix, id));
  }
}
