// A rule's example. The page keeps the reader's inputs, and Python works the rest out from them.
import { PythonTimeout, python } from "../python/client";
import { type Action, fields } from "../table/actions";
import { type Drawing, type Shareable, TableComponent, freshSeed } from "../table/component";

type Answer = (Drawing & { inputs: unknown }) | { fault: string };

const ACTIONS = "stecq_table.example.actions";
/** How long edited code may run. The doctest may be waiting behind it, with a limit of its own. */
const PATIENCE_MS = 2500;
const MEND = "Mend the code or restore it to play on.";

class StecqExample extends TableComponent {
  #inputs: unknown = null;
  #source: string | null = null;

  get #passage(): string {
    return this.getAttribute("passage") ?? "";
  }

  protected async open(): Promise<void> {
    const { signal } = this.connection;
    this.closest("[data-passage]")?.addEventListener("stecq-edit", (event) => this.#follow(event), { signal });
    // An edit that was kept from an earlier visit may have been applied before this was listening.
    const kept = this.closest("[data-passage]")?.querySelector<HTMLElement & { applied?: string | null }>("stecq-code")?.applied;
    if (typeof kept === "string") {
      this.#source = kept;
      this.enqueue({ name: "edit" });
    }
    await python.call(`${ACTIONS}:prepare`, { passage: this.#passage }, { games: this.games });
  }

  protected async perform({ name, value }: Action): Promise<void> {
    const known = { passage: this.#passage, inputs: this.#inputs };
    const { games, root } = this;
    if (name === "share") return this.share(python.call<Shareable>(`${ACTIONS}:share`, known, { games }));
    const source = this.#source;
    const request = { ...known, root, source, typed: this.#typedHands(), action: name, value: name === "deal" ? freshSeed() : value };
    try {
      const answer = await python.call<Answer>(`${ACTIONS}:act`, request, source === null ? { games } : { games, timeoutMs: PATIENCE_MS });
      if ("fault" in answer) return this.status.show(`${answer.fault.replace(/\.?$/, ".")} ${MEND}`);
      this.#inputs = answer.inputs;
      this.draw(answer);
      if (name === "choose") this.querySelector(".tray")?.scrollIntoView({ block: "nearest" });
    } catch (error) {
      if (!(error instanceof PythonTimeout)) throw error;
      this.status.show(`Your edit ran too long, and was stopped: is there an endless loop? ${MEND}`);
    }
  }

  /** The hands that the reader has typed and not yet set, by seat. */
  #typedHands(): Record<string, string> {
    const inputs = [...this.querySelectorAll<HTMLInputElement>(".typed-hand input[name=cards]")];
    const unset = inputs.filter((input) => input.value !== input.defaultValue || "unset" in input.dataset);
    return Object.fromEntries(unset.map((input) => [fields(input.form).seat as string, input.value]));
  }

  #follow(event: Event): void {
    const { passage, source } = (event as CustomEvent<{ passage: string; source: string | null }>).detail;
    if (passage !== this.#passage) return;
    this.#source = source;
    this.enqueue({ name: "edit" });
  }
}

customElements.define("stecq-example", StecqExample);
