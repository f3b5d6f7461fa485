/** The page's one Python. Calls wait their turn, and outlast a failed load or a restart. */
import { CAUSES, diagnose, FetchError, STALL_MS } from "../fetching";
import { offerReload } from "../notice";
import { type Launched, launchWorker, workerUrl } from "./launch";
import type { Answer, Order, Report } from "./protocol";

export interface PythonStatus {
  state: "idle" | "loading" | "ready" | "failed";
  /** From 0 to 1. */
  progress: number;
  /** Why loading failed. */
  reason?: string;
}

export interface CallOptions {
  /** The games whose code the call needs. */
  games?: string[];
  /** The longest that the call may run, loading and queueing apart. No limit if absent. */
  timeoutMs?: number;
}

/** A `stecq.Error`: bad input, with a message written for the reader. */
export class PythonError extends Error {
  override name = "PythonError";
}

/** The call ran too long, and Python was restarted. */
export class PythonTimeout extends Error {
  override name = "PythonTimeout";
}

/** Any other exception, with its traceback as the message, or the death of the interpreter. */
export class PythonFault extends Error {
  override name = "PythonFault";
}

interface Call {
  order: Extract<Order, { kind: "call" }>;
  timeLeft: number | undefined;
  resolve(value: unknown): void;
  reject(error: Error): void;
}

/** Asking again will not bring back a file that a deployment has replaced. */
function offerReloadIfReplaced(reason: string): void {
  if (reason.endsWith(CAUSES.missing)) offerReload(reason);
}

class Python {
  /** The addresses of what the worker has fetched, which the page cannot see for itself. */
  readonly fetched = new Set<string>();
  /** Called whenever the last waiting call has been answered. */
  onIdle?: () => void;

  #worker?: Worker;
  #status: PythonStatus = { state: "idle", progress: 0 };
  #listeners = new Set<() => void>();
  /** The first call stays here until it is settled. */
  #queue: Call[] = [];
  /** Calls whose code could not be fetched. They wait for a retry, out of the others' way. */
  #stranded: { call: Call; reason: string }[] = [];
  #busy = false;
  /** Runs until the worker first speaks. From then on it watches its own downloads. */
  #watchdog?: number;
  #clock?: { timer: number; since: number };

  get status(): PythonStatus {
    return this.statusFor();
  }

  /** Loading has also failed if the code of one of these games, or by default of any, is lacking. */
  statusFor(games?: string[]): PythonStatus {
    const lacking = this.#stranded.find(({ call }) => games?.some((game) => call.order.games.includes(game)) ?? true);
    if (!lacking || this.#status.state !== "ready") return this.#status;
    return { state: "failed", progress: 0, reason: lacking.reason };
  }

  /** Whether Python is loading or has calls to answer. */
  get working(): boolean {
    const { state } = this.#status;
    return state === "loading" || (state === "ready" && this.#queue.length > 0);
  }

  /** Calls `module:function` with keyword arguments. Arguments and result travel as JSON. */
  call<T>(target: string, kwargs: object = {}, options: CallOptions = {}): Promise<T> {
    const { games = [], timeoutMs } = options;
    return new Promise<T>((resolve, reject) => {
      const order = { kind: "call", target, kwargs: JSON.stringify(kwargs), games } as const;
      this.start();
      this.#queue.push({ order, timeLeft: timeoutMs, resolve, reject });
      this.#send({ kind: "prefetch", games });
      this.#sendNextCall();
    });
  }

  /** Tells the listener the status now and at each change. Returns a function that stops this. */
  subscribe(listener: (status: PythonStatus) => void, games?: string[]): () => void {
    const tell = () => listener(this.statusFor(games));
    this.#listeners.add(tell);
    tell();
    return () => this.#listeners.delete(tell);
  }

  /** Begins loading ahead of the first call. */
  start(): void {
    if (this.#status.state === "idle") this.#launch();
  }

  /** Loads again after a failure. The calls that were waiting then go ahead. */
  retry(): void {
    this.#queue.push(...this.#stranded.splice(0).map(({ call }) => call));
    if (this.#status.state === "failed") return this.#launch();
    this.#announce(this.#status);
    this.#sendNextCall();
  }

  #launch(): void {
    this.#halt();
    let launched: Launched;
    try {
      launched = launchWorker();
    } catch (error) {
      return this.#fail(String(error));
    }
    const { worker, heard } = launched;
    const listen = (event: Event) => {
      if (this.#worker !== worker) return;
      clearTimeout(this.#watchdog);
      if (event instanceof MessageEvent) this.#hear(event.data as Report);
      else void this.#lose(event as ErrorEvent);
    };
    this.#worker = worker;
    this.#watchdog = window.setTimeout(() => this.#fail(new FetchError(workerUrl, "stalled").message), STALL_MS);
    worker.onmessage = worker.onerror = listen;
    this.#send({ kind: "prefetch", games: this.#queue.flatMap((call) => call.order.games) });
    this.#announce({ state: "loading", progress: 0 });
    heard.forEach(listen);
  }

  async #lose(event: ErrorEvent): Promise<void> {
    event.preventDefault();
    const worker = this.#worker;
    const reason = event.message || (await diagnose(workerUrl)).message;
    if (this.#worker !== worker) return;
    if (this.#busy) this.#restart(new PythonFault(reason));
    else this.#fail(reason);
  }

  #hear(report: Report): void {
    switch (report.kind) {
      case "progress":
        return this.#announce({ state: "loading", progress: report.progress });
      case "ready":
        this.#announce({ state: "ready", progress: 1 });
        return this.#sendNextCall();
      case "failed":
        return this.#fail(report.reason);
      case "fetched":
        return void this.fetched.add(report.url);
      case "running":
        return this.#startClock();
      case "waiting":
        return this.#stopClock();
      case "answered":
        return this.#settle(JSON.parse(report.answer) as Answer);
      case "unfetched":
        return this.#strand(report.reason);
      case "crashed":
        return this.#restart(new PythonFault(report.reason));
    }
  }

  #sendNextCall(): void {
    const call = this.#queue[0];
    if (!call || this.#busy || this.#status.state !== "ready") return;
    this.#busy = true;
    this.#send(call.order);
  }

  #settle(answer: Answer): void {
    this.#stopClock();
    this.#busy = false;
    const call = this.#queue.shift();
    if ("value" in answer) call?.resolve(answer.value);
    else if ("error" in answer) call?.reject(new PythonError(answer.error));
    else call?.reject(new PythonFault(answer.fault));
    this.#sendNextCall();
    if (!this.#busy) this.onIdle?.();
  }

  /** Sets aside the first call, and those behind it that need the same code. */
  #strand(reason: string): void {
    offerReloadIfReplaced(reason);
    this.#stopClock();
    this.#busy = false;
    const needs = ({ order }: Call) => [order.target.split(":")[0], ...order.games].join();
    const [lacking] = this.#queue.map(needs);
    const alike = this.#queue.filter((call) => needs(call) === lacking);
    this.#stranded.push(...alike.map((call) => ({ call, reason })));
    this.#queue = this.#queue.filter((call) => !alike.includes(call));
    this.#announce(this.#status);
    this.#sendNextCall();
  }

  #startClock(): void {
    this.#stopClock(); // Fetching the call's code has already started it once.
    const limit = this.#queue[0]?.timeLeft;
    if (limit === undefined) return;
    const giveUp = () => this.#restart(new PythonTimeout("Python ran too long and was stopped."));
    this.#clock = { timer: window.setTimeout(giveUp, limit), since: performance.now() };
  }

  #stopClock(): void {
    if (!this.#clock) return;
    clearTimeout(this.#clock.timer);
    const call = this.#queue[0];
    if (call?.timeLeft !== undefined) call.timeLeft -= performance.now() - this.#clock.since;
    this.#clock = undefined;
  }

  /** Ending the worker is the one way to stop a loop that needs no special headers of the host. */
  #restart(error: Error): void {
    this.#halt();
    this.#queue.shift()?.reject(error);
    this.#launch();
  }

  #fail(reason: string): void {
    offerReloadIfReplaced(reason);
    this.#halt();
    this.#announce({ state: "failed", progress: 0, reason });
  }

  #halt(): void {
    clearTimeout(this.#watchdog);
    this.#stopClock();
    this.#busy = false;
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  #send(order: Order): void {
    this.#worker?.postMessage(order);
  }

  #announce(status: PythonStatus): void {
    this.#status = status;
    for (const listener of [...this.#listeners]) {
      try {
        listener();
      } catch (error) {
        reportError(error); // One listener's fault must not hold up the queue.
      }
    }
  }
}

export const python = new Python();
