/** What the build wrote into the page's head about the files that belong with it. */
import type { Runtime } from "./python/protocol";

interface Deployment {
  /** Changes whenever a script, a style or a rule does. */
  build: string;
  worker: string;
  /** For each module that is loaded on demand, its file and those that it imports. */
  scripts: Record<string, [string, ...string[]]>;
  runtime: Runtime;
}

function described(): string | undefined {
  return document.querySelector<HTMLMetaElement>('meta[name="stecq-deployment"]')?.content;
}

const atLoad = described();
if (!atLoad) throw new Error("This page does not say which deployment it belongs to.");

export const deployment = JSON.parse(atLoad) as Deployment;

/** Whether instant navigation has brought in a page built for other scripts and rules than ours. */
export function pageIsFromAnotherDeployment(): boolean {
  return (described() ?? atLoad) !== atLoad;
}
