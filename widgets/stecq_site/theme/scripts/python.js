// On a page with a game, sets Python loading before the browser is busy with laying out the text.
// web/src/python/client.ts takes the worker over, with all that it has said meanwhile.
try {
  const deployment = JSON.parse(document.querySelector('meta[name="stecq-deployment"]').content);
  const { root, games } = document.currentScript.dataset;
  const worker = new Worker(`${root}assets/${deployment.worker}`, { type: "module", name: "python" });
  const heard = [];
  worker.onmessage = worker.onerror = (event) => void heard.push(event);
  // Not before the sheet has come, which the download would hold up.
  const start = () => {
    worker.postMessage({ kind: "start", runtime: deployment.runtime });
    worker.postMessage({ kind: "prefetch", games: games.split(" ") });
  };
  window.pythonsHeadStart = { worker, heard, start };
} catch {
  // The client tries again, and tells the reader what is wrong.
}
