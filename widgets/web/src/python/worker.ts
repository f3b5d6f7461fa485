/** The worker: runs the page's calls in Python, one at a time. Its other half is stecq_worker.py. */
import { causeOf } from "../cause";
import { boot } from "./boot";
import { address, download, downloadNow, joined, tell } from "./downloads";
import { type Library, unzip } from "./library";
import type { Order, Start } from "./protocol";

interface PythonHalf {
  connect(unpack: (archive: string) => boolean): void;
  prepare(target: string, games: string): void;
  call(target: string, kwargs: string): string;
}

const { python: runtime, games: firstGames } = JSON.parse(self.name) as Start;
let half: PythonHalf;
const pending = new Map<string, Promise<void>>();
/** An archive that was fetched ahead; null if that has just failed, so that it is not waited for twice. */
const arrived = new Map<string, Uint8Array | null>();

const archivePath = (name: string) => `${runtime.archives}${name}.zip`;
const reasonFor = (error: unknown) => (error instanceof Error ? error.message : String(error));

/** Adds an archive to Python's library, and says whether it could be had whole. */
function unpack(library: Library, name: string): boolean {
  const bytes = arrived.has(name) ? arrived.get(name) : downloadNow(archivePath(name));
  arrived.delete(name);
  if (!bytes) return false;
  try {
    library.add(unzip(bytes));
    return true;
  } catch {
    pending.delete(name);
    return false;
  }
}

function fetchGame(game: string): Promise<void> {
  const name = `stecq.games.${game.replaceAll("-", "_")}`;
  // A name from a link or a file may be anything. Python says what is wrong with it.
  if (!/^[a-z0-9-]{1,64}$/.test(game)) return Promise.resolve();
  if (!pending.has(name)) {
    const bytes = download(archivePath(name)).chunks.then(joined, () => null);
    const keep = (content: Uint8Array | null) => {
      arrived.set(name, content);
      if (!content) pending.delete(name); // The connection may be back by the next call.
    };
    pending.set(name, bytes.then(keep));
  }
  return pending.get(name)!;
}

async function start(): Promise<void> {
  const { pyodide, library } = await boot(runtime);
  tell({ kind: "fetched", url: address(runtime.script.path) });
  half = pyodide.pyimport("stecq_worker") as PythonHalf;
  half.connect((name) => unpack(library, name));
  tell({ kind: "ready" });
}

async function call({ target, kwargs, games }: Extract<Order, { kind: "call" }>): Promise<void> {
  await Promise.all(games.map(fetchGame));
  half.prepare(target, JSON.stringify(games));
  tell({ kind: "running" });
  try {
    tell({ kind: "answered", answer: half.call(target, kwargs) });
  } catch (error) {
    // Python catches all its own exceptions, so the interpreter itself has died.
    tell({ kind: "crashed", reason: reasonFor(error) });
  }
}

function fail(error: unknown): void {
  const lastLine = causeOf(error);
  const reason = lastLine.replace(/^ConnectionError: /, "");
  tell({ kind: half && reason !== lastLine ? "unfetched" : "failed", reason });
}

onmessage = ({ data: order }: MessageEvent<Order>) => {
  if (order.kind === "prefetch") order.games.forEach((game) => void fetchGame(game));
  else call(order).catch(fail);
};

start().catch(fail);
firstGames.forEach((game) => void fetchGame(game));
