// The comparisons of this tab, kept so that a link, a reload or a changed field does not lose one.
import { tried } from "../cause";
import { deployment } from "../deployment";
import type { Figures } from "./results";

export interface Progress {
  played: number;
  games: number;
  totals: object;
  figures?: Figures;
}

const PREFIX = "stecq-comparison:";

/** Totals that other rules played must not be added to, so the key names the deployment. */
function keyOf(address: Record<string, string>): string {
  return PREFIX + JSON.stringify([deployment.build, address]);
}

export function keptRun(address: Record<string, string>): Progress | null {
  return tried(() => JSON.parse(sessionStorage.getItem(keyOf(address)) ?? "null") as Progress | null) ?? null;
}

/** Says whether the run was kept. If there is no room, the tab's other runs give way to it. */
export function keepRun(address: Record<string, string>, progress: Progress): boolean {
  try {
    const keep = () => sessionStorage.setItem(keyOf(address), JSON.stringify(progress));
    try {
      keep();
    } catch {
      for (const key of Object.keys(sessionStorage)) if (key.startsWith(PREFIX)) sessionStorage.removeItem(key);
      keep();
    }
    return true;
  } catch {
    return false;
  }
}
