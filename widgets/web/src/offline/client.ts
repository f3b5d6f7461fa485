/** The page's side of working offline: it tells the service worker what the reader has used. */
import { deployment } from "../deployment";
import { watched } from "../fetching";
import { offerReload, onRetry } from "../notice";
import { python } from "../python/client";
import { siteRoot } from "../root";
import type { PageMessage, Saved, Usage } from "./protocol";

/** Absent on plain HTTP and in some private windows, and forbidden where storage is blocked. */
export const workers = (() => {
  try {
    return navigator.serviceWorker as ServiceWorkerContainer | undefined;
  } catch {
    return undefined;
  }
})();

const used = new Set([location.href]);

function usage(): Usage {
  const urls = [...used, ...python.fetched, location.origin + location.pathname];
  return { urls, played: python.statusFor([]).state === "ready", build: deployment.build };
}

/** Registers the service worker, if need be, and gives it once it is at work. */
export async function serviceWorker(): Promise<ServiceWorker> {
  if (!workers) throw new Error("This browser has no service workers.");
  const script = new URL("sw.js", siteRoot);
  const registration = await watched(script, workers.register(script, { updateViaCache: "none" }));
  const worker = registration.active ?? registration.waiting ?? registration.installing;
  while (worker && worker.state !== "activated" && worker.state !== "redundant") {
    await new Promise((changed) => worker.addEventListener("statechange", changed, { once: true }));
  }
  if (worker?.state !== "activated") throw new Error("The service worker was not installed.");
  return worker;
}

/** Sends a message, passes on each answer, and gives the last. */
export function ask(
  worker: ServiceWorker,
  message: PageMessage,
  onAnswer?: (saved: Saved) => void,
): Promise<Saved> {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(message, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }: MessageEvent<Saved>) => {
      onAnswer?.(data);
      if (!data.finished) return;
      port1.close();
      resolve(data);
    };
  });
}

let reporting = false;
let reported = "";

/** Waits for Python to rest, so that saving never competes with the first answer. */
async function report(): Promise<void> {
  if (reporting || document.readyState !== "complete" || python.working) return;
  if (JSON.stringify(usage()) === reported) return;
  reporting = true;
  // Play needs no service worker, and the save button tells whoever asks for one of a failure.
  const worker = await serviceWorker().catch(() => undefined);
  worker?.postMessage({ kind: "keep", ...usage() } satisfies PageMessage);
  [reporting, reported] = [false, JSON.stringify(usage())];
}

async function noticeNewDeployment(): Promise<void> {
  if (workers?.controller?.scriptURL !== new URL("sw.js", siteRoot).href) return;
  const { build } = await ask(workers.controller, { kind: "measure" });
  if (build !== deployment.build) offerReload("This site has been updated.");
}

export function keepVisitedPages(): void {
  onRetry(() => python.retry());
  if (!workers) return;
  new PerformanceObserver((list) => {
    for (const { name } of list.getEntries()) used.add(name);
    // Once in control, the service worker sees every request for itself.
    if (!workers.controller) void report();
  }).observe({ type: "resource", buffered: true });
  workers.onmessage = ({ ports }) => ports[0]?.postMessage(usage());
  workers.oncontrollerchange = () => void noticeNewDeployment();
  python.onIdle = () => void report();
  python.subscribe(() => void report());
  addEventListener("load", () => void report());
}
