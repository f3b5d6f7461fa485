/** The one watchdog. Pages and workers fetch through it, and each failure names its file and its cause. */

/** A download is given up when nothing has arrived for this long. */
export const STALL_MS = 20_000;

export const CAUSES = {
  stalled: "It stopped arriving.",
  connection: "Check the connection.",
  refused: "The host would not send it.",
  missing: "It is not on the site, which may have been updated.",
  altered: "The host sent something else in its place.",
};

export type Cause = keyof typeof CAUSES;

/** Its message is written for the reader. */
export class FetchError extends Error {
  override name = "FetchError";

  constructor(url: string | URL, readonly kind: Cause) {
    const file = new URL(url).pathname.split("/").at(-1) || "The page";
    super(`${file} could not be fetched. ${CAUSES[kind]}`);
  }
}

export const causeOfStatus = (status: number): Cause => (status === 404 || status === 410 ? "missing" : "refused");

export interface Transfer {
  /** Settles with the headers, whatever the status, so that the body can be used as it arrives. */
  response: Promise<Response>;
  /** The length of a successful response, once it has all arrived. */
  size: Promise<number>;
  /** Its whole body. */
  readonly bytes: Promise<Uint8Array<ArrayBuffer>>;
}

const sizeOf = (chunks: Uint8Array[]) => chunks.reduce((sum, chunk) => sum + chunk.length, 0);

function joined(chunks: Uint8Array[]): Uint8Array<ArrayBuffer> {
  const whole = new Uint8Array(sizeOf(chunks));
  let end = 0;
  for (const chunk of chunks) whole.set(chunk, (end += chunk.length) - chunk.length);
  return whole;
}

/** Begins a download that may be as slow as it likes, but may not stop. */
export function startFetch(what: string | URL | Request, init?: RequestInit, onBytes?: (count: number) => void): Transfer {
  const url = what instanceof Request ? what.url : what;
  const stall = new AbortController();
  let watchdog = 0;
  const stillAlive = () => {
    clearTimeout(watchdog);
    watchdog = self.setTimeout(() => stall.abort(), STALL_MS);
  };
  const explain = (error: unknown): never => {
    throw error instanceof FetchError ? error : new FetchError(url, stall.signal.aborted ? "stalled" : "connection");
  };
  const read = async (answer: Response) => {
    if (!answer.ok) throw new FetchError(url, causeOfStatus(answer.status));
    const reader = answer.clone().body?.getReader();
    const chunks = [];
    for (let next; reader && !(next = await reader.read()).done; ) {
      stillAlive();
      onBytes?.(next.value.length);
      chunks.push(next.value);
    }
    return chunks;
  };
  stillAlive();
  const response = fetch(what, { ...init, signal: stall.signal }).catch(explain);
  const chunks = response.then(read).catch(explain).finally(() => clearTimeout(watchdog));
  const size = chunks.then(sizeOf);
  size.catch(() => undefined); // A caller may want the response alone.
  return {
    response,
    size,
    // Joined only on request, since the interpreter's 8 MB are used as they stream.
    get bytes() {
      return chunks.then(joined);
    },
  };
}

export const fetchBytes = (url: string | URL, init?: RequestInit): Transfer["bytes"] => startFetch(url, init).bytes;

export async function fetchJson<T>(url: string | URL): Promise<T> {
  const text = new TextDecoder().decode(await fetchBytes(url));
  try {
    return JSON.parse(text) as T;
  } catch {
    throw new FetchError(url, "altered");
  }
}

/** The browser does not say why a script or a picture failed to load, so this asks the host. */
export function diagnose(url: string | URL): Promise<FetchError> {
  return fetchBytes(url, { method: "HEAD", cache: "no-store" }).then(
    () => new FetchError(url, "connection"),
    (error: FetchError) => error,
  );
}

/** For a file that the browser fetches itself, and of whose progress it tells nothing. */
export function watched<T>(url: string | URL, loading: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const watchdog = self.setTimeout(() => reject(new FetchError(url, "stalled")), STALL_MS);
    void loading.then(resolve, () => diagnose(url).then(reject)).finally(() => clearTimeout(watchdog));
  });
}
