/** Makes a worker and sets it loading Python, unless the page's head already has. */
import { deployment } from "../deployment";
import { siteRoot } from "../root";
import type { Start } from "./protocol";

export interface Begun {
  worker: Worker;
  /** Its messages and errors so far. */
  heard: Event[];
}

declare global {
  /** Left by the theme's scripts/python.js. */
  var pythonsHeadStart: Begun | undefined;
}

export function beginWorker(): Begun {
  const early = globalThis.pythonsHeadStart;
  globalThis.pythonsHeadStart = undefined;
  if (early) return early;
  const name = JSON.stringify({ python: deployment.runtime, games: [] } satisfies Start);
  const worker = new Worker(new URL(`assets/${deployment.worker}`, siteRoot), { type: "module", name });
  return { worker, heard: [] };
}
