/** Lays out the passages that the theme's scripts/hurry.js put off, once Python has started. */
import { python } from "./python/client";

/** By then Python is waiting for the network, not for the processor. */
const LONGEST_WAIT_MS = 3000;

export async function settleLayout(): Promise<void> {
  const page = document.documentElement;
  if (!page.hasAttribute("data-hurried")) return;
  await new Promise<void>((resolve) => {
    setTimeout(resolve, LONGEST_WAIT_MS);
    python.subscribe(({ state }) => state === "ready" && resolve());
  });
  // One to a frame, so that no click has to wait.
  for (const passage of document.querySelectorAll(".passage")) {
    await new Promise(requestAnimationFrame);
    passage.setAttribute("data-settled", "");
  }
  page.removeAttribute("data-hurried");
}
