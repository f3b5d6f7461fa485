/** Loads each custom element when its tag first appears, so a page pays only for what it shows. */
import { pageIsFromAnotherDeployment } from "./deployment";
import { offerReload } from "./notice";
import { keepVisitedPages } from "./offline/keeper";
import { python } from "./python/client";
import { offerSearch } from "./search/box";
import { settleLayout } from "./settling";

/** The names of the files in elements/, filled in by the build. */
declare const ELEMENT_TAGS: string[];

/** These show a game, so Python starts without waiting for their scripts. plugin.py and first.js name them too. */
const PLAYED = new Set(["stecq-example", "stecq-table"]);

const unloaded = new Set(ELEMENT_TAGS);

async function load(tag: string): Promise<void> {
  unloaded.delete(tag);
  if (PLAYED.has(tag)) python.start();
  try {
    await import(`./elements/${tag}.ts`);
  } catch (error) {
    console.error(error);
    offerReload("Part of this page could not be loaded.");
  }
}

function furnishPage(): void {
  if (pageIsFromAnotherDeployment()) {
    changes.disconnect();
    location.reload();
    return;
  }
  for (const tag of unloaded) {
    if (document.getElementsByTagName(tag).length) void load(tag);
  }
}

const changes = new MutationObserver(furnishPage);
changes.observe(document.documentElement, { childList: true, subtree: true });
furnishPage();
keepVisitedPages();
offerSearch();
void settleLayout();
