import { onDrop } from "./files";
import type { Loaders } from "./games-dialog";
import type { Keeper } from "./keeper";
import { loadScript } from "../scripts";

/** Opens a saved game that is dropped on `table`. */
export function acceptDrops(table: HTMLElement, keeper: Keeper, loaders: Loaders): void {
  onDrop(table, (files) => {
    void loadScript("keeping/games-dialog", () => import("./games-dialog")).then(({ showGames }) => showGames(keeper, loaders).openFiles(files));
  });
}
