// Turning on push messages in this browser, and keeping them on.

import { root } from "./navigate.js";

const canPush = "serviceWorker" in navigator && "PushManager" in window;
// In a cache, which the service worker can read too.
const pushNote = `${root}/push.json`;

async function registration() {
  return canPush ? navigator.serviceWorker.getRegistration(`${root}/`) : undefined;
}

/** The push service then tells the server that this browser has gone. */
export async function unsubscribe() {
  const worker = await registration();
  if (!worker) return;
  await (await caches.open("push")).delete(pushNote);
  await (await worker.pushManager.getSubscription())?.unsubscribe();
}

/**
 * @param {DOMStringMap} offer
 * @param {string} id
 * @param {string} [endpoint]
 */
async function noteSubscription({ api, serverKey }, id, endpoint = "") {
  await (await caches.open("push")).put(pushNote, new Response(JSON.stringify({ api, serverKey, id, endpoint })));
}

/** @param {DOMStringMap} offer */
async function subscribe(offer) {
  // Asked first, while the tap still counts.
  if ((await Notification.requestPermission()) !== "granted") throw new Error("not allowed");
  await navigator.serviceWorker.register(`${root}/worker.js`);
  const worker = await navigator.serviceWorker.ready;
  // An earlier one may be another player's, or for another key.
  await unsubscribe();
  const made = await worker.pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: offer.serverKey });
  const answer = await fetch(offer.api ?? "", { method: "POST", body: JSON.stringify(made) });
  const { id, detail } = await answer.json();
  if (!answer.ok) return String(detail);
  await noteSubscription(offer, id, made.endpoint);
  return null;
}

/**
 * Has the worker renew a subscription that the browser has lost. Tells whether this browser is among those of the offer.
 * @param {DOMStringMap} [offer]
 */
async function keepSubscribed(offer) {
  const worker = await registration();
  if (!worker?.active) return false;
  const notes = await caches.open("push");
  const noted = async () => (await notes.match(pushNote))?.json();
  const endpoint = async () => (await worker.pushManager.getSubscription())?.endpoint;
  const ids = offer?.ids?.split(" ") ?? [];
  // A subscription that was made by format 6 has only its id noted, and there.
  const oldId = localStorage.getItem(`penpawn-push${root}`);
  if (offer && oldId && ids.includes(oldId) && !(await noted())) await noteSubscription(offer, oldId, await endpoint());

  const before = await noted();
  if (!before) return false;
  if (before.endpoint !== (await endpoint())) {
    const { port1, port2 } = new MessageChannel();
    worker.active.postMessage("renew", [port2]);
    await new Promise((resolve) => {
      port1.onmessage = resolve;
    });
    return before.api === offer?.api && (await noted())?.id !== before.id;
  }
  // It was ended on the server, and is not to come back by itself.
  if (before.api === offer?.api && !ids.includes(before.id)) await notes.delete(pushNote);
  return ids.includes(before.id);
}

export async function preparePush() {
  const offer = document.getElementById("push");
  if ("forgotten" in document.body.dataset || (await keepSubscribed(offer?.dataset)) || !offer || !canPush) return;
  offer.hidden = false;
  offer.querySelector("button")?.addEventListener("click", async () => {
    const failure = await subscribe(offer.dataset).catch(() => offer.dataset.failed);
    offer.querySelector("[role=status]")?.replaceChildren(failure ?? offer.dataset.done ?? "");
    if (!failure) offer.querySelector("button")?.remove();
  });
}
