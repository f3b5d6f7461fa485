/** The worker's fetching. Every failure ends in an error that can be shown to the reader. */
import type { Report } from "./protocol";

const STALLED_MS = 30_000;

export const tell = (report: Report): void => postMessage(report);

/** The worker's own script is in assets/. */
export const address = (path: string): string => new URL(path, location.href).href;

export const unfetched = (path: string): Error =>
  new Error(`${path.split("/").pop()} could not be fetched. Check the connection.`);

export interface Transfer {
  /** Settles with the headers, so that its body can be compiled as it arrives. */
  response: Promise<Response>;
  chunks: Promise<Uint8Array[]>;
}

export const sizeOf = (chunks: Uint8Array[]): number => chunks.reduce((sum, chunk) => sum + chunk.length, 0);

export function joined(chunks: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(sizeOf(chunks));
  let end = 0;
  for (const chunk of chunks) whole.set(chunk, (end += chunk.length) - chunk.length);
  return whole;
}

export function download(path: string, onBytes?: (count: number) => void): Transfer {
  const stall = new AbortController();
  let watchdog = 0;
  const stillAlive = () => {
    clearTimeout(watchdog);
    watchdog = self.setTimeout(() => stall.abort(), STALLED_MS);
  };
  stillAlive();
  // The text, its type and its cards come first.
  const response = fetch(address(path), { signal: stall.signal, priority: "low" });
  const chunks = response
    .then(async (answer) => {
      const reader = answer.clone().body?.getReader();
      if (!answer.ok || !reader) throw unfetched(path);
      const received = [];
      for (let next; !(next = await reader.read()).done; ) {
        stillAlive();
        onBytes?.(next.value.length);
        received.push(next.value);
      }
      tell({ kind: "fetched", url: address(path) });
      return received;
    })
    .catch(() => Promise.reject(unfetched(path)))
    .finally(() => clearTimeout(watchdog));
  return { response, chunks };
}

/** For an import, which cannot await. The time spent here is not the call's own. */
export function downloadNow(path: string): Uint8Array | undefined {
  tell({ kind: "waiting" });
  try {
    const request = new XMLHttpRequest();
    request.open("GET", address(path), false);
    request.responseType = "arraybuffer";
    request.timeout = 4 * STALLED_MS;
    request.send();
    if (request.status !== 200) return undefined;
    tell({ kind: "fetched", url: address(path) });
    return new Uint8Array(request.response as ArrayBuffer);
  } catch {
    return undefined;
  } finally {
    tell({ kind: "running" });
  }
}
