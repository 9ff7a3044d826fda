// The service worker. It shows push messages, and leaves every request to the network.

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
