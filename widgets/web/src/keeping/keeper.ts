// Keeps one table's game in the browser's storage.
//
// Storage has no locks, so no two pages ever write the same key. A page that goes on with a saved
// game writes it under a new id and removes the old entry; if another page is still playing that
// entry, it hears of the removal and writes its own copy.
import { type Entry, type GameToSave, type Readable, type Saved, GameStorage, isReadable } from "./storage";

const PLAY_ON = "You can play on, and keep it with a link or a download from Share.";
const FULL = `This game is not being saved: the browser’s storage is full. ${PLAY_ON} Deleting saved games makes room.`;
const BLOCKED = `This game is not being saved: the browser blocks this site’s storage. ${PLAY_ON}`;
const UNREADABLE = "A saved game could not be read. It has been left as it is, under Saved games.";

function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join("-");
}

export class Keeper {
  private readonly storage: GameStorage;
  private readonly listening = new AbortController();
  /** The stored entry that the next save updates or replaces. */
  private entry: Readable | null = null;
  private ownsEntry = false;
  /** False until the table has accepted a game, which it shows by saving it. */
  private playing = false;
  private unsaved: Saved | null = null;
  private switching = false;
  private notice: string | null = null;

  /** `tell` gets a sentence when something is wrong, and null when it no longer is. */
  constructor(
    game: string,
    private readonly tell: (notice: string | null) => void,
  ) {
    this.storage = new GameStorage(game);
    const { signal } = this.listening;
    addEventListener("storage", () => this.reclaim(), { signal });
    addEventListener("pageshow", () => this.reclaim(), { signal });
  }

  get currentId(): string | undefined {
    return this.playing ? this.entry?.id : undefined;
  }

  /** The session that this tab was playing, or else the latest one saved, or else null. */
  resume(): unknown {
    this.attempt(() => {
      const entries = this.storage.entries();
      const readable = entries.filter(isReadable);
      if (readable.length < entries.length) this.say(UNREADABLE);
      const entry = readable.find(({ id }) => id === this.storage.bookmark) ?? readable[0];
      if (entry) this.adopt(entry);
    });
    return this.entry?.saved.session ?? null;
  }

  save(game: GameToSave): void {
    this.playing = true;
    const before = this.entry?.saved;
    const session = JSON.stringify(game.session);
    if (before && !this.unsaved && session === JSON.stringify(before.session)) return;
    this.unsaved = {
      ...game,
      session: JSON.parse(session),
      untouched: game.untouched === true && before?.untouched !== false,
      savedAt: Date.now(),
      replaces: null,
    };
    this.flush();
  }

  /** Leaves the present game in storage, unless nobody has moved in it: the next save is another game. */
  startNew(): void {
    this.unsaved = null;
    if (!this.playing || !this.entry?.saved.untouched) this.entry = null;
  }

  /** Goes on with a saved game once `load` has accepted its session; if it rejects, nothing changes. */
  async switchTo(entry: Readable, load: (session: unknown) => Promise<void>): Promise<void> {
    // Until then a save might be of either game, so none is written.
    this.switching = true;
    try {
      await load(entry.saved.session);
      this.unsaved = null;
      this.attempt(() => {
        if (this.ownsEntry && this.entry?.saved.untouched) this.storage.remove(this.entry.id);
        this.adopt(entry);
      });
    } finally {
      this.switching = false;
      this.flush();
    }
  }

  /** Every saved game, or null if storage is blocked. */
  list(): Entry[] | null {
    try {
      return this.storage.entries();
    } catch {
      return null;
    }
  }

  remove(id: string): void {
    this.attempt(() => {
      this.storage.remove(id);
      if (this.notice === UNREADABLE && this.storage.entries().every(isReadable)) this.say(null);
    });
    this.flush();
  }

  close(): void {
    this.listening.abort();
  }

  private adopt(entry: Readable): void {
    this.entry = entry;
    this.ownsEntry = false;
    this.storage.bookmark = entry.id;
  }

  private flush(): void {
    const { unsaved, entry } = this;
    if (!unsaved || this.switching) return;
    this.attempt(() => {
      if (entry && this.ownsEntry) {
        this.entry = this.storage.write(entry.id, { ...unsaved, replaces: entry.saved.replaces });
      } else {
        this.entry = this.storage.write(newId(), { ...unsaved, replaces: entry?.id ?? null });
        this.ownsEntry = true;
        if (entry && this.storage.read(entry.id)?.text === entry.text) this.storage.remove(entry.id);
      }
      this.unsaved = null;
      this.storage.bookmark = this.entry.id;
      if (this.notice !== UNREADABLE || !unsaved.untouched) this.say(null);
    });
  }

  /** Writes this page's game again if another page has taken its entry over. */
  private reclaim(): void {
    const { entry } = this;
    if (!entry || !this.playing) return;
    this.attempt(() => {
      if (this.storage.read(entry.id)) return;
      const takenOver = this.storage.entries().some((other) => isReadable(other) && other.saved.replaces === entry.id);
      // Otherwise somebody deleted it on purpose; it comes back only if play goes on here.
      if (!takenOver) return;
      this.unsaved ??= entry.saved;
      this.ownsEntry = false;
      this.flush();
    });
  }

  private attempt(useStorage: () => void): void {
    try {
      useStorage();
    } catch (error) {
      this.say(error instanceof DOMException && error.name === "QuotaExceededError" ? FULL : BLOCKED);
    }
  }

  private say(notice: string | null): void {
    if (notice === this.notice) return;
    this.notice = notice;
    this.tell(notice);
  }
}
