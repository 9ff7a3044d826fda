// Showing the opponent's move when it comes.

import { refresh } from "./navigate.js";

/** @type {EventSource | null} */
let stream = null;
let timer = 0;
/** The latest revision that the server has told of. A dead link is newer than any. */
let latest = 0;

function watched() {
  return document.querySelector("main")?.dataset;
}

/** Loads the page anew if it is behind, and waits its turn while the reader is in the middle of something. */
async function catchUp() {
  clearTimeout(timer);
  if (!(Number(watched()?.revision) < latest)) return;
  const wasFree = await refresh();
  clearTimeout(timer);
  timer = setTimeout(catchUp, wasFree ? 2000 : 200);
}

/** @param {{ revision?: number, status?: number | string }} news A game, or a problem. */
function hear(news) {
  latest = news.status === 410 ? Number.POSITIVE_INFINITY : Math.max(latest, news.revision ?? 0);
  catchUp();
}

/** A browser has few connections to a host, so only a page that is being looked at keeps one. */
function connect() {
  const address = document.hidden ? undefined : watched()?.watch;
  if (address && stream && stream.readyState !== EventSource.CLOSED) return;
  stream?.close();
  stream = address ? new EventSource(`${address}/events`) : null;
  for (const name of ["game", "problem"]) stream?.addEventListener(name, ({ data }) => hear(JSON.parse(data)));
}

/** For a hidden page, and for one whose stream was refused. An unchanged game costs one 304. */
async function ask() {
  const address = watched()?.watch;
  if (!address || stream?.readyState === EventSource.OPEN) return;
  connect();
  await fetch(address, { cache: "no-cache" })
    .then((answer) => answer.json())
    .then(hear, () => {});
}

let poll = 0;
let pause = 1000;

/** For a state that no event tells of, such as that a mail is waiting. It is asked for ever less often. */
function pollIfWanted() {
  clearTimeout(poll);
  if (watched()?.poll === undefined) return;
  pause = Math.min(pause * 1.5, watched()?.poll === "often" ? 2000 : 60_000);
  poll = setTimeout(() => refresh().then(pollIfWanted), pause);
}

export function startWatching() {
  document.addEventListener("swapped", pollIfWanted);
  pollIfWanted();
  document.addEventListener("swapped", connect);
  document.addEventListener("visibilitychange", connect);
  addEventListener("online", connect);
  addEventListener("pageshow", connect);
  addEventListener("pagehide", () => stream?.close());
  setInterval(ask, 30_000);
  connect();
}
