// Turning on push messages in this browser.

import { root } from "./navigate.js";

const canPush = "serviceWorker" in navigator && "PushManager" in window;
const pushKey = `penpawn-push${root}`;

async function subscription() {
  const worker = canPush ? await navigator.serviceWorker.getRegistration(`${root}/`) : undefined;
  return worker?.pushManager.getSubscription();
}

/** The push service then tells the server that this browser has gone. */
export async function unsubscribe() {
  await (await subscription())?.unsubscribe();
}

/** @param {DOMStringMap} offer */
async function subscribe({ api = "", serverKey }) {
  // Asked first, while the tap still counts.
  if ((await Notification.requestPermission()) !== "granted") throw new Error("not allowed");
  await navigator.serviceWorker.register(`${root}/worker.js`);
  const worker = await navigator.serviceWorker.ready;
  // An earlier one may be another player's, or for another key.
  await unsubscribe();
  const made = await worker.pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: serverKey });
  const answer = await fetch(api, { method: "POST", body: JSON.stringify(made) });
  const { id, detail } = await answer.json();
  if (!answer.ok) return String(detail);
  localStorage.setItem(pushKey, id);
  return null;
}

export async function preparePush() {
  const offer = document.getElementById("push");
  if (!offer || !canPush) return;
  const ids = offer.dataset.ids?.split(" ") ?? [];
  if ((await subscription()) && ids.includes(localStorage.getItem(pushKey) ?? "none")) return;
  offer.hidden = false;
  offer.querySelector("button")?.addEventListener("click", async () => {
    const failure = await subscribe(offer.dataset).catch(() => offer.dataset.failed);
    offer.querySelector("[role=status]")?.replaceChildren(failure ?? offer.dataset.done ?? "");
    if (!failure) offer.querySelector("button")?.remove();
  });
}
