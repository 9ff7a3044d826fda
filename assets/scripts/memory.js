// Remembering the games that were opened in this browser. The server turns their tokens into a list.

import { root } from "./navigate.js";

const MOST = 100;

const key = `penpawn-games${root}`;

/** @returns {[string, string][]} Each seat with its token, the latest first. */
function recall() {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "[]");
  } catch {
    return [];
  }
}

/** @param {[string, string][]} seats */
function keep(seats) {
  try {
    localStorage.setItem(key, JSON.stringify(seats.slice(0, MOST)));
  } catch {
    // Storage may be turned off, and everything else works without it.
  }
}

/** @param {[string, string][]} seats */
async function listOf(seats) {
  if (seats.length === 0) return null;
  const body = new URLSearchParams({ tokens: seats.map(([, token]) => token).join(",") });
  const address = `${root}/remembered?lang=${document.documentElement.lang}`;
  const text = await fetch(address, { method: "POST", body }).then(
    (answer) => answer.text(),
    () => "",
  );
  const list = new DOMParser().parseFromString(text, "text/html").getElementById("remembered");
  const dead = list?.dataset.dead?.split(",") ?? [];
  keep(recall().filter(([, token]) => !dead.includes(token)));
  return list;
}

export function forgetAll() {
  keep([]);
}

/** Offers the seats that this browser has had in the game, on a page whose own link cannot play. */
function offerSeats() {
  const seats = new Map(recall());
  for (const offer of document.querySelectorAll("a[data-continue]")) {
    const token = seats.get(offer.getAttribute("data-continue") ?? "");
    if (!(offer instanceof HTMLAnchorElement) || !token || location.pathname.endsWith(token)) continue;
    Object.assign(offer, { href: `${root}/g/${token}`, textContent: offer.dataset.label, hidden: false });
    document.getElementById("no-seat")?.remove();
  }
}

/** On a home, offers to add the games that were opened here and are not in it. */
async function offerToAdd() {
  const form = document.getElementById("add-remembered");
  if (!form) return;
  const listed = [...document.querySelectorAll("[data-seats]")].map((entry) => entry.getAttribute("data-seats")).join();
  const missing = () => recall().filter(([seat]) => !listed.includes(seat));
  // This drops the dead ones.
  await listOf(missing());
  const tokens = missing().map(([, token]) => token);
  form.querySelector("[name=tokens]")?.setAttribute("value", tokens.join(","));
  form.hidden = tokens.length === 0;
}

export async function prepareMemory() {
  offerSeats();
  offerToAdd();
  const { seat, token } = document.querySelector("main")?.dataset ?? {};
  const others = recall().filter(([known]) => known !== seat);
  if (seat && token) keep([[seat, token], ...others]);
  const [next, all] = ["next-game", "remembered"].map((id) => document.getElementById(id));
  const list = (next && !next.firstElementChild) || all ? await listOf(others) : null;
  if (!list) return;
  next?.replaceChildren(list.querySelector("template")?.content ?? "");
  all?.replaceWith(list);
  list.querySelector("#forget")?.addEventListener("click", () => {
    forgetAll();
    list.replaceChildren();
  });
}
