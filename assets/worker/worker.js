// The service worker. It shows push messages, renews the subscription, and leaves every request to the network.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

worker.addEventListener("push", (event) => {
  const { title = "Penpawn", body, link, tag } = event.data?.json() ?? {};
  // A newer message about a game replaces the older, and is announced all the same.
  const options = { body, tag, data: link, renotify: Boolean(tag) };
  event.waitUntil(worker.registration.showNotification(title, options));
});

/** @param {string} link */
async function show(link) {
  const open = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  await (open.find((client) => client.url === link)?.focus() ?? worker.clients.openWindow(link));
}

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(show(event.notification.data ?? worker.registration.scope));
});

/** Subscribes anew if the browser has dropped or replaced the subscription that push.js has noted. */
async function renew() {
  const notes = await caches.open("push");
  const noted = await (await notes.match("push.json"))?.json();
  const { pushManager } = worker.registration;
  const present = await pushManager.getSubscription();
  if (!noted || present?.endpoint === noted.endpoint) return;
  const { api, serverKey } = noted;
  const made = present ?? (await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: serverKey }));
  const answer = await fetch(api, { method: "POST", body: JSON.stringify(made) });
  // The link to that home has been replaced.
  if (answer.status === 410) await notes.delete("push.json");
  if (!answer.ok) return;
  const renewed = { api, serverKey, id: (await answer.json()).id, endpoint: made.endpoint };
  await notes.put("push.json", new Response(JSON.stringify(renewed)));
  await fetch(`${api}/${noted.id}`, { method: "DELETE" });
}

worker.addEventListener("pushsubscriptionchange", (event) => {
  /** @type {ExtendableEvent} */ (event).waitUntil(renew());
});

// A page asks for that when it loads, since not every browser sends the event.
worker.addEventListener("message", (event) => {
  event.waitUntil(renew().finally(() => event.ports[0]?.postMessage("done")));
});
