// What an example and a game table share: clicks become actions, and Python's answers are drawn.
import { causeOf } from "../cause";
import { PythonError } from "../python/client";
import { siteRoot } from "../root";
import { loadScript } from "../scripts";
import { type Action, listenForActions } from "./actions";
import { type CardMovement, withMotion } from "./motion";
import { noteAnswer } from "./presses";
import { redraw } from "./redraw";
import { Status } from "./status";

export interface Drawing {
  html: string;
  /** What a screen reader is told. */
  say: string;
  movements: CardMovement[];
}

export interface Shareable {
  /** Relative to the site's root. */
  link: string;
  record: string;
  name: string;
}

export abstract class TableComponent extends HTMLElement {
  protected view!: HTMLElement;
  protected status!: Status;
  protected connection = new AbortController();
  #waiting: Action[] = [];

  /** Makes the first call to Python. */
  protected abstract open(): Promise<void>;
  protected abstract perform(action: Action): Promise<void>;

  protected get games(): string[] {
    return [this.getAttribute("game") ?? ""];
  }

  /** Python writes links and pictures under this, so that they do not depend on the page's address. */
  protected get root(): string {
    return siteRoot.pathname;
  }

  connectedCallback(): void {
    const view = this.querySelector<HTMLElement>(".table-view");
    if (!view) return;
    this.view = view;
    this.connection = new AbortController();
    const { signal } = this.connection;
    this.status = new Status(this, signal, this.games);
    listenForActions(view, (action, control) => this.#click(action, control), signal);
    this.#waiting = [];
    void this.#work(async () => {
      await this.open();
      this.dataset.engine = "ready";
    });
    // The theme's first script marks a button that was clicked before this one had loaded.
    view.querySelector<HTMLElement>("[data-pending]")?.click();
  }

  disconnectedCallback(): void {
    this.connection.abort();
    this.#waiting = [];
  }

  /** Actions are carried out one at a time, each on the result of the last. */
  protected enqueue(action: Action): void {
    this.#waiting.push(action);
    if (!this.hasAttribute("data-busy")) void this.#work();
  }

  /** A drawing that comes `unasked`, as the computer's move does, leaves the last message on view. */
  protected draw({ html, say, movements }: Drawing, unasked = false): void {
    if (!this.isConnected) return;
    // All that changes does so before the cards are measured, so that the page is laid out once.
    withMotion(this.view, movements, () => {
      if (!unasked) this.status.clear();
      this.status.announce(say);
      redraw(this.view, html);
    });
  }

  /** Brings back what the reader left here. The page meanwhile shows something else, so it takes no press. */
  protected async bringBack(words: string, work: () => Promise<void>): Promise<void> {
    this.view.inert = true;
    this.#unmark();
    this.status.tell(words);
    try {
      await work();
    } finally {
      this.view.inert = false;
      this.status.tell(null);
    }
  }

  protected async share(position: Promise<Shareable>): Promise<void> {
    const shared = position.then((ready) => ({ ...ready, link: new URL(ready.link, siteRoot).href }));
    shared.catch(() => undefined); // The dialog shows the failure, once it has loaded.
    (await loadScript("keeping/share-dialog", () => import("../keeping/share-dialog"))).showShare(shared);
  }

  protected fail(error: unknown): void {
    this.status.show(error instanceof PythonError ? error.message : `That could not be done. ${causeOf(error)}`);
  }

  #click(action: Action, control: Element): void {
    if (this.dataset.engine !== "ready") {
      // Until the table can change, a second click repeats or corrects the first.
      this.#waiting = [];
      this.#unmark();
      control.setAttribute("data-pending", "");
      this.status.keepClick();
    }
    this.enqueue({ ...action, pressedOnTurn: this.#turn });
  }

  get #turn(): string {
    return this.view.querySelector<HTMLElement>("[data-turn]")?.dataset.seat ?? "";
  }

  async #carryOut(action: Action): Promise<void> {
    const pressed = action.pressedOnTurn !== undefined;
    // A move that waited behind another was chosen for the seat that has just played.
    if (pressed && action.name === "move" && action.pressedOnTurn !== this.#turn) return;
    await this.perform(action);
    if (pressed) this.view.querySelector(".table-notice")?.scrollIntoView({ block: "nearest" });
  }

  async #work(first?: () => Promise<void>): Promise<void> {
    this.dataset.busy = "";
    await first?.().catch((error: unknown) => this.fail(error));
    for (let action; (action = this.#waiting.shift()); ) {
      await this.#carryOut(action).catch((error: unknown) => this.fail(error));
      this.#unmark();
    }
    delete this.dataset.busy;
    noteAnswer(this);
  }

  #unmark(): void {
    this.view.querySelector("[data-pending]")?.removeAttribute("data-pending");
  }
}

export function freshSeed(): number {
  return 1 + ((crypto.getRandomValues(new Uint32Array(1))[0] ?? 0) >>> 2);
}
