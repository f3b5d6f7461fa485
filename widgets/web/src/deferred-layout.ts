/** Lays out the passages that the theme's scripts/defer-layout.js put off, once Python has started. */
import { python } from "./python/client";

/** By then Python is waiting for the network, not for the processor. */
const LONGEST_WAIT_MS = 3000;
const FIRST_CALLS_MS = 500;

export async function finishLayout(): Promise<void> {
  const page = document.documentElement;
  if (!page.hasAttribute("data-layout-deferred")) return;
  await new Promise<void>((resolve) => {
    setTimeout(resolve, LONGEST_WAIT_MS);
    python.subscribe(({ state }) => state === "ready" && resolve());
  });
  // The first calls import the game, and would share the processor with the layout.
  const since = performance.now();
  while (python.working && performance.now() - since < FIRST_CALLS_MS) await new Promise((resolve) => setTimeout(resolve, 30));
  // One to a frame, so that no click has to wait.
  for (const passage of document.querySelectorAll(".passage")) {
    await new Promise(requestAnimationFrame);
    passage.setAttribute("data-laid-out", "");
  }
  page.removeAttribute("data-layout-deferred");
}
