// "Compare two readings". The page holds the choice and the totals; Python plays a little at a time.
import { causeOf } from "../cause";
import { Results, redraw } from "../compare/results";
import { type Progress, keepRun, keptRun } from "../compare/runs";
import { PythonError, python } from "../python/client";
import { siteRoot } from "../root";
import { Status } from "../table/status";

type Address = Record<string, string>;

interface Drawing {
  html: string;
  address: Address;
}

const LAB = "stecq_lab.compare";
const NOTHING_PLAYED: Progress = { played: 0, games: 0, totals: {} };
const NUMBERS = ["games", "seed"];
const NOT_KEPT = "This browser will not store the comparison, so it will be lost if you leave the page.";
/** The time left is not guessed before so much has passed, nor told when less remains. */
const PATIENCE_MS = 5000;

class StecqCompare extends HTMLElement {
  #connection = new AbortController();
  #status!: Status;
  #results!: Results;
  /** The choice as Python last read it, or null while the form holds a mistake. */
  #address: Address | null = null;
  /** Changes are read in turn, each from the form as the one before left it. */
  #changes = Promise.resolve();
  #unread = new Set<string>();
  #progress = NOTHING_PLAYED;
  /** Stands for the run in hand. An answer to any other run is dropped. */
  #run: object | null = null;

  connectedCallback(): void {
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    this.#status = new Status(this.#part("form"), signal);
    this.#results = new Results(this.#part(".compare-results"), signal);
    this.#part("form").addEventListener("change", ({ target }) => {
      if (target instanceof HTMLInputElement || target instanceof HTMLSelectElement) this.#change(target.name);
    }, { signal });
    this.#part("form").addEventListener("submit", (event) => {
      event.preventDefault();
      if (this.#run) this.#stop();
      else void this.#play();
    }, { signal });
    this.#part("[type=submit]").removeAttribute("disabled");
    this.#changes = this.#open();
  }

  disconnectedCallback(): void {
    this.#run = null;
    this.#connection.abort();
  }

  #part<T extends HTMLElement>(selector: string): T {
    const part = this.querySelector<T>(selector);
    if (!part) throw new Error(`The comparison has no ${selector}.`);
    return part;
  }

  async #open(): Promise<void> {
    const address = Object.fromEntries(new URLSearchParams(location.search));
    const fields = this.#part<HTMLFieldSetElement>("fieldset");
    // The built form shows the default, which must not be changed if it is about to be replaced.
    fields.disabled = location.search !== "";
    const choose = async (address: Address) => this.#draw(await python.call<Drawing>(`${LAB}:choose`, { address }));
    try {
      await choose(address);
    } catch (error) {
      // As much of the address is followed as is sound.
      await choose({ ...address, games: "", seed: "" })
        .catch(() => choose({ game: address.game ?? "" }))
        .catch(() => choose({}))
        .then(() => this.#fail(this.#unknownGame(address.game) ?? error, "Part of the address could not be followed."))
        .catch((fault: unknown) => this.#fail(fault));
      this.#keepAddress();
    }
    this.#restore();
    fields.disabled = false;
    this.dataset.engine = "ready";
  }

  /** Python knows only the games that it has fetched, so the page names the choices. */
  #unknownGame(name = ""): string | null {
    const names = [...this.#part<HTMLSelectElement>("[name=game]").options].map(({ value }) => value);
    if (!name || names.includes(name.toLowerCase())) return null;
    return `There is no game “${name}”. Choose ${new Intl.ListFormat("en-GB", { type: "disjunction" }).format(names)}.`;
  }

  #restore(): void {
    const kept = this.#address && this.isConnected && !this.#unread.size ? keptRun(this.#address) : null;
    // A press of Compare that waits for this choice goes on from an unfinished run, and repeats a finished one.
    if (!kept || (this.#run && kept.played === kept.games)) return;
    this.#progress = kept;
    if (kept.figures) this.#results.show(kept.figures, `${this.#address?.game}-comparison`);
    if (!this.#run) this.#show(kept.played < kept.games ? "stopped" : "done");
  }

  #change(changed: string): void {
    this.#forget();
    this.#unread.add(changed);
    this.#changes = this.#changes.then(async () => {
      if (!this.#unread.delete(changed)) return;
      const fields = Object.fromEntries(new FormData(this.#part<HTMLFormElement>("form")));
      const change = (numbers = {}) => python.call<Drawing>(`${LAB}:change`, { fields: { ...fields, ...numbers }, changed });
      try {
        this.#draw(await change());
        this.#status.clear();
        this.#keepAddress();
        this.#restore();
      } catch (error) {
        // A bad number must not hold up the other fields, or A and B would answer the last question.
        const drawing = NUMBERS.includes(changed) ? null : await change({ games: "", seed: "" }).catch(() => null);
        if (drawing) this.#draw(drawing, NUMBERS);
        this.#address = null;
        this.#fail(error);
      }
    });
  }

  #draw({ html, address }: Drawing, typed: string[] = []): void {
    this.#address = address;
    // What the reader has changed or is typing since the question was put must not be undone.
    const readers = [...this.querySelectorAll<HTMLInputElement>("input, select")]
      .filter((field) => this.#unread.has(field.name) || typed.includes(field.name) || field.matches("input:focus"))
      .map(({ id, value }) => ({ id, value }));
    this.#part<HTMLSelectElement>("[name=game]").value = address.game ?? "";
    redraw(this.#part(".compare-drawn"), html);
    for (const { id, value } of readers) {
      const field = document.getElementById(id);
      if (field instanceof HTMLInputElement) field.value = value;
      if (field instanceof HTMLSelectElement && [...field.options].some((option) => option.value === value)) field.value = value;
    }
  }

  #keepAddress(): void {
    if (!this.#address || !this.isConnected) return;
    const query = String(new URLSearchParams(this.#address)).replaceAll("%3D", "=").replaceAll("%2C", ",");
    history.replaceState(history.state, "", `?${query}`);
  }

  async #play(): Promise<void> {
    const run = (this.#run = {});
    if (this.#progress.played === this.#progress.games) this.#progress = NOTHING_PLAYED;
    if (python.status.state !== "ready") this.#status.keepClick();
    this.#show("running");
    await this.#changes;
    if (this.#run !== run) return;
    const address = this.#address;
    if (!address) return this.#refuse();
    this.#status.clear();
    this.#status.announce("Comparing. The result will be read out at the end.");
    this.#keepAddress();
    const labels: unknown = JSON.parse(this.#part("[name=game] :checked").dataset.labels ?? "{}");
    const start = { time: performance.now(), played: this.#progress.played };
    let kept = true;
    this.#status.warn(null);
    do {
      const { played, totals } = this.#progress;
      const answer = await python
        .call<Progress>(`${LAB}:advance`, { address, played, totals, labels, root: siteRoot.href })
        .catch((error: unknown) => this.#fail(error));
      if (this.#run !== run) return;
      if (!answer) return this.#halt();
      this.#progress = answer;
      if (kept && !keepRun(address, answer)) {
        kept = false;
        this.#status.warn(NOT_KEPT);
      }
      if (answer.figures) this.#results.show(answer.figures, `${address.game}-comparison`);
      this.#show("running", timeLeft(performance.now() - start.time, answer.played - start.played, answer.games - answer.played));
    } while (this.#progress.played < this.#progress.games);
    this.#run = null;
    this.#show("done");
    this.#status.announce(`Finished. ${this.#progress.figures?.verdict ?? ""}`);
  }

  #refuse(): void {
    this.#halt();
    this.#status.announce(this.querySelector("[data-refusal]")?.textContent ?? "");
  }

  #stop(): void {
    this.#halt();
    this.#status.announce(`Stopped. ${this.#progress.figures?.verdict ?? ""}`);
  }

  #halt(): void {
    this.#run = null;
    this.#show(this.#progress.games ? "stopped" : "idle");
  }

  #forget(): void {
    this.#progress = NOTHING_PLAYED;
    this.#results.clear();
    this.#halt();
  }

  #show(state: "idle" | "running" | "stopped" | "done", note = ""): void {
    const { played, games } = this.#progress;
    const bar = this.#part<HTMLProgressElement>("progress");
    const count = `${played.toLocaleString("en-GB")} of ${games.toLocaleString("en-GB")} games${note}`;
    this.dataset.state = state;
    this.#part("[type=submit]").textContent = { idle: "Compare", running: "Stop", stopped: "Go on", done: "Compare" }[state];
    this.#part(".compare-count").textContent = games ? count : "";
    bar.hidden = state === "idle";
    bar.value = games ? played / games : 0;
  }

  #fail(error: unknown, lead = ""): void {
    this.#status.show(`${lead || (error instanceof PythonError ? "" : "The comparison failed.")} ${causeOf(error)}`.trim());
  }
}

function timeLeft(elapsed: number, played: number, toPlay: number): string {
  const left = (elapsed / played) * toPlay;
  if (!played || Math.min(elapsed, left) < PATIENCE_MS) return "";
  return left < 90_000 ? `, about ${5 * Math.round(left / 5000)} seconds to go` : `, about ${Math.round(left / 60_000)} minutes to go`;
}

customElements.define("stecq-compare", StecqCompare);
