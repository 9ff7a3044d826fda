// Keeping a home up to date, and its count of unread messages true.

import { refresh } from "./navigate.js";
import { unsubscribe } from "./push.js";

function refreshHome() {
  const isHome = document.querySelector("main")?.hasAttribute("data-home");
  if (isHome && !document.hidden) refresh();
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
  document.addEventListener("visibilitychange", refreshHome);
  document.addEventListener("visibilitychange", markRead);
  addEventListener("pageshow", ({ persisted }) => persisted && refreshHome());
  setInterval(refreshHome, 60_000);
  if ("forgotten" in document.body.dataset) unsubscribe().catch(() => {});
}
