/** Starts Pyodide, fetching all its parts at once and reporting progress. */
import { loadPyodide, type PyodideAPI } from "pyodide";
import { diagnose, FetchError, watched } from "../fetching";
import { address, download, tell } from "./downloads";
import { Library, unzipSolid } from "./library";
import type { Download, Runtime } from "./protocol";

/** The share of the progress bar that downloading fills. Starting the interpreter is the rest. */
const DOWNLOADING = 0.9;

function progressMeter(files: Download[]): (count: number) => void {
  const total = files.reduce((sum, file) => sum + file.bytes, 0);
  let [received, shown] = [0, 0];
  return (count) => {
    received += count;
    const progress = DOWNLOADING * Math.min(1, received / total);
    if (progress - shown >= 0.02) tell({ kind: "progress", progress: (shown = progress) });
  };
}

/** Streaming compilation insists on the right media type, which not every host sends. */
function asWasm(response: Response): Response {
  const headers = { "Content-Type": "application/wasm" };
  if (response.headers.get("Content-Type") === headers["Content-Type"]) return response;
  return new Response(response.body, { headers });
}

export async function boot(runtime: Runtime): Promise<{ pyodide: PyodideAPI; library: Library }> {
  const count = progressMeter([runtime.wasm, runtime.stdlib, runtime.lock, ...runtime.unpacked]);
  const fetchWhole = (file: Download) => {
    const transfer = download(file.path, count);
    const whole = transfer.size.then((size) => {
      if (size !== file.bytes) throw new FetchError(address(file.path), "altered");
    });
    return { response: transfer.response, whole, read: () => whole.then(() => transfer.bytes) };
  };
  const scriptUrl = address(runtime.script.path);
  const script = import(scriptUrl).catch(async () => {
    throw await diagnose(scriptUrl);
  });
  const wasm = fetchWhole(runtime.wasm);
  const stdlib = fetchWhole(runtime.stdlib);
  const lock = fetchWhole(runtime.lock);
  const modules = Promise.all(runtime.unpacked.map((file) => fetchWhole(file).read().then(unzipSolid)));

  let library!: Library;
  const start = async () => {
    const lockFileContents = new TextDecoder().decode(await lock.read());
    await script;
    // Pyodide fetches these two for itself, shows no progress, and hangs if either fails.
    const handed = new Map([
      [address(runtime.wasm.path), wasm.response.then(asWasm)],
      [address(runtime.stdlib.path), stdlib.response],
    ]);
    const realFetch = fetch;
    self.fetch = (url, init) => (url instanceof URL && handed.get(url.href)) || realFetch(url, init);
    try {
      return await loadPyodide({
        indexURL: new URL(".", address(runtime.wasm.path)).href,
        stdLibURL: address(runtime.stdlib.path),
        lockFileContents,
        packageBaseUrl: address(runtime.archives), // Never the default, which is another host.
        async fsInit(disk, { sitePackages }) {
          library = new Library(disk, sitePackages.replace(/\/site-packages$/, ""));
          for (const files of await modules) library.add(files);
        },
      });
    } finally {
      self.fetch = realFetch;
    }
  };
  // An import shows no progress, so its time starts when the interpreter, far larger, has come.
  const scriptInTime = wasm.whole.then(() => watched(scriptUrl, script));
  const [pyodide] = await Promise.all([start(), modules, script, scriptInTime, stdlib.whole]);
  return { pyodide, library };
}
