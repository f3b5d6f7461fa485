// On a page with a game, sets Python loading before the browser is busy with laying out the text.
// web/src/python/client.ts takes the worker over, with all that it has said meanwhile.
try {
  const deployment = JSON.parse(document.querySelector('meta[name="stecq-deployment"]').content);
  const { root, games } = document.currentScript.dataset;
  const name = JSON.stringify({ python: deployment.runtime, games: games.split(" ") });
  const worker = new Worker(`${root}assets/${deployment.worker}`, { type: "module", name });
  const heard = [];
  worker.onmessage = worker.onerror = (event) => void heard.push(event);
  window.earlyPython = { worker, heard };
} catch {
  // The client tries again, and tells the reader what is wrong.
}
