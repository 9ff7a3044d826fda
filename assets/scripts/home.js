// Keeping a home up to date, and its count of unread messages true.

import { forgetAll } from "./memory.js";
import { isBusy, visit } from "./navigate.js";
import { unsubscribe } from "./push.js";

function refresh() {
  const isHome = document.querySelector("main")?.hasAttribute("data-home");
  if (isHome && !document.hidden && !isBusy()) visit(location.href, "refresh");
}

/** On a game's page, which shows the messages. */
export function markRead() {
  const main = document.querySelector("main");
  const { watch, unread } = main?.dataset ?? {};
  if (!unread || document.hidden) return;
  main?.removeAttribute("data-unread");
  fetch(`${watch}/messages/read`, { method: "POST", body: `{"count": ${unread}}` }).catch(() => {});
}

export function startHome() {
  document.addEventListener("visibilitychange", refresh);
  document.addEventListener("visibilitychange", markRead);
  addEventListener("pageshow", ({ persisted }) => persisted && refresh());
  setInterval(refresh, 60_000);
  if (document.getElementById("forgotten")) {
    forgetAll();
    unsubscribe().catch(() => {});
  }
}
