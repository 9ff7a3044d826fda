// Showing the opponent's move when it comes. An unchanged game costs one 304.

import { isDragging } from "./drag.js";
import { isBusy, visit } from "./navigate.js";

/** When something last happened. The longer ago, the less often the server is asked. */
let lively = Date.now();
let timer = 0;

async function look() {
  clearTimeout(timer);
  const main = document.querySelector("main");
  const address = main?.dataset.watch;
  if (address && !isBusy() && !isDragging()) {
    const game = await fetch(address, { cache: "no-cache" })
      .then((answer) => answer.json())
      .catch(() => null);
    const hasChanged = game?.status === 410 || (game?.revision && String(game.revision) !== main.dataset.revision);
    if (hasChanged && main.isConnected && !isBusy()) await visit(location.href, "refresh");
  }
  const quiet = Date.now() - lively;
  clearTimeout(timer);
  timer = setTimeout(look, document.hidden ? 60_000 : Math.min(1500 + quiet / 30, 20_000));
}

export function startWatching() {
  const wake = () => {
    lively = Date.now();
    clearTimeout(timer);
    timer = setTimeout(look, 500);
  };
  document.addEventListener("swapped", wake);
  document.addEventListener("visibilitychange", wake);
  addEventListener("online", wake);
  wake();
}
