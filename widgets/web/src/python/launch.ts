/** Makes a worker and sets it loading Python, unless the page's head already has. */
import { deployment } from "../deployment";
import { siteRoot } from "../root";
import type { Start } from "./protocol";

export interface Launched {
  worker: Worker;
  /** Its messages and errors so far. */
  heard: Event[];
}

declare global {
  /** Left by the theme's scripts/start-python.js. */
  var earlyPython: Launched | undefined;
}

export const workerUrl = new URL(`assets/${deployment.worker}`, siteRoot);

export function launchWorker(): Launched {
  const early = globalThis.earlyPython;
  globalThis.earlyPython = undefined;
  if (early) return early;
  const name = JSON.stringify({ python: deployment.runtime, games: [] } satisfies Start);
  const worker = new Worker(workerUrl, { type: "module", name });
  return { worker, heard: [] };
}
