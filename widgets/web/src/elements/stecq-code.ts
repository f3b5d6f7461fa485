// <stecq-code passage games>: runs a passage's doctests, and lets the reader edit its functions.
import { causeOf } from "../cause";
import type { Editor } from "../editor/editor";
import { type Report, blame, details, failure, verdict } from "../editor/report";
import { TabItem } from "../keeping/tab";
import { make, makeButton } from "../make";
import { PythonError, type PythonStatus, PythonTimeout, python } from "../python/client";
import { loadScript } from "../scripts";

/** With the pause in typing, an endless loop ends 4 s after the last key. */
const TIME_LIMIT_MS = 3000;
const TYPING_PAUSE_MS = 900;

const HELP =
  "The doctest and the example follow your edit when you pause. It changes nothing else, and is kept until you restore the code or close this tab. " +
  "Ctrl+] and Ctrl+[ indent (⌘ on a Mac); Tab leaves the editor.";

function explain(error: unknown): string {
  if (error instanceof PythonTimeout) {
    return `Stopped after ${TIME_LIMIT_MS / 1000} seconds: the code ran too long. Is there an endless loop?`;
  }
  if (error instanceof PythonError) return error.message;
  const cause = causeOf(error);
  if (cause.includes("call stack")) return "Stopped: a function goes on calling itself without end.";
  return `Python broke off: ${cause}`;
}

class StecqCode extends HTMLElement {
  private readonly results = make("div", { class: "doctest" });
  private readonly progress = make("progress", { "aria-label": "Loading Python", hidden: "" });
  private readonly editButton = makeButton("Edit the code", () => this.openEditor());
  private readonly restoreButton = makeButton("Restore", () => this.restore(), { hidden: "" });
  private readonly retryButton = makeButton("Retry", () => this.retry(), { hidden: "" });
  private runButton!: HTMLButtonElement;
  private output!: HTMLOutputElement;

  private editor?: Editor;
  private original = "";
  /** The edit that the example is playing. */
  applied: string | null = null;
  private running = false;
  private opening = false;
  private pause?: number;
  private unsubscribe?: () => void;

  connectedCallback(): void {
    if (!this.contains(this.results)) this.furnish();
    this.unsubscribe = python.subscribe((status) => this.showWaiting(status), this.games);
  }

  disconnectedCallback(): void {
    this.unsubscribe?.();
    clearTimeout(this.pause);
    // A move within the page connects it again at once.
    queueMicrotask(() => this.isConnected || this.editor?.destroy());
  }

  private get games(): string[] {
    return this.getAttribute("games")?.split(/[\s,]+/) ?? [];
  }

  private furnish(): void {
    this.output = this.querySelector("output")!;
    this.runButton = this.output.parentElement!.querySelector(":scope > button")!;
    this.runButton.addEventListener("click", () => void this.run());
    this.runButton.after(this.editButton, this.restoreButton);
    this.output.after(this.progress, this.retryButton);
    this.append(this.results);
    // The page marks a click that came before this script did.
    if (this.runButton.dataset.clicked) void this.run();
    if (this.kept.read() !== null) void this.openEditor();
  }

  private get kept(): TabItem {
    return new TabItem("edit", this.passage);
  }

  private keep(): void {
    if (this.kept.write(this.edit)) return;
    this.querySelector(".code-help")!.textContent = "This browser cannot keep your edit: copy it before you leave the page.";
  }

  private get passage(): string {
    return this.getAttribute("passage") ?? "";
  }

  /** The reader's text, or null while it is the edition's. */
  private get edit(): string | null {
    const text = this.editor?.text ?? this.original;
    return text === this.original ? null : text;
  }

  private ask<T>(name: string, kwargs: object, timeoutMs?: number): Promise<T> {
    const { games } = this;
    return python.call<T>(`stecq_table.code:${name}`, { passage: this.passage, ...kwargs }, { games, timeoutMs });
  }

  private async run(): Promise<void> {
    clearTimeout(this.pause);
    if (this.running) return;
    this.running = true;
    let source, report;
    do {
      source = this.edit;
      const answer = this.ask<Report>("run_doctest", { source }, source === null ? undefined : TIME_LIMIT_MS);
      this.showWaiting(python.statusFor(this.games));
      report = await answer.catch((error: unknown) => failure(explain(error)));
    } while (source !== this.edit && this.isConnected);
    clearTimeout(this.pause);
    this.running = false;
    // Code that will not load or will not end is kept from the example, which stays playable.
    if (!report.fault) this.apply(source);
    else if (source !== null) report.notes.push(`The example still plays ${this.applied === null ? "the edition’s code" : "your last edit that ran"}.`);
    this.show(report);
  }

  private apply(source: string | null): void {
    if (source === this.applied) return;
    this.applied = source;
    this.dispatchEvent(new CustomEvent("stecq-edit", { bubbles: true, detail: { passage: this.passage, source } }));
  }

  private show(report: Report): void {
    this.progress.hidden = this.retryButton.hidden = true;
    this.output.textContent = verdict(report);
    this.output.dataset.result = report.passed ? "passed" : "failed";
    this.results.replaceChildren(...details(report));
    this.editor?.mark(blame(report));
  }

  private showWaiting({ state, progress, reason }: PythonStatus): void {
    if (!this.running && !this.opening) return;
    const working = this.running ? "Running…" : "Opening the editor…";
    const words = { idle: working, ready: working, loading: "Loading Python…", failed: `Python did not load. ${reason ?? ""}` };
    // Setting the same text again would make a screen reader repeat it at each step of progress.
    if (this.output.textContent !== words[state]) this.output.textContent = words[state];
    delete this.output.dataset.result;
    this.progress.value = progress;
    this.progress.hidden = state !== "loading";
    this.retryButton.hidden = state !== "failed";
  }

  private retry(): void {
    this.runButton.focus();
    python.retry();
  }

  private async openEditor(): Promise<void> {
    if (this.opening) return;
    this.opening = true;
    const parts = Promise.all([loadScript("editor/editor", () => import("../editor/editor")), this.ask<string>("source", {})]);
    this.showWaiting(python.statusFor(this.games));
    try {
      const [{ Editor }, original] = await parts;
      this.original = original;
      this.mount(Editor);
      if (!this.running) this.output.textContent = "";
    } catch (error) {
      this.output.textContent = explain(error);
    } finally {
      this.opening = false;
      this.progress.hidden = true;
    }
  }

  private mount(Kind: typeof Editor): void {
    const help = make("p", { class: "code-help", id: `code-help-${this.passage}` }, HELP);
    const frame = make("div", { class: "code-editor" });
    const disclosure = this.querySelector("details")!;
    disclosure.append(frame);
    disclosure.open = true;
    this.editor = new Kind(frame, {
      text: this.original,
      label: `The Python code of ${this.passage}`,
      describedBy: help.id,
      onChange: () => this.changed(),
      onRun: () => void this.run(),
    });
    frame.append(help);
    this.dataset.editing = "";
    const kept = this.kept.read();
    if (kept !== null) this.editor.text = kept;
    else if (document.activeElement === this.editButton || document.activeElement === document.body) this.editor.focus();
    this.editButton.hidden = true;
    this.restoreButton.hidden = false;
  }

  private changed(): void {
    this.keep();
    delete this.output.dataset.result;
    clearTimeout(this.pause);
    this.pause = window.setTimeout(() => void this.run(), TYPING_PAUSE_MS);
  }

  private restore(): void {
    if (this.editor) this.editor.text = this.original;
    this.apply(null);
    void this.run();
  }
}

customElements.define("stecq-code", StecqCode);
