// Stepping through a game's moves, with no request.

import { board, draw, drawTrays, slide, stepAt } from "./board.js";
import { enqueue, isBusy, load, setAddress } from "./navigate.js";

/** What the page said under its headline when it came. */
let subline = "";

/**
 * An address with the ply in it. The last is left unsaid, so that the address follows a game as it goes on.
 * @param {string} address
 * @param {number} ply
 */
export function atPly(address, ply) {
  const url = new URL(address, location.href);
  for (const name of ["at", "from", "to", "piece", "play", "ply"]) url.searchParams.delete(name);
  if (ply !== board.last) url.searchParams.set("ply", String(ply));
  return url.href;
}

function showCurrentMove() {
  const current = document.querySelector(".moves [aria-current]");
  const list = document.querySelector(".sheet");
  if (!list) return;
  const offset = current ? current.getBoundingClientRect().top - list.getBoundingClientRect().top : -list.scrollTop;
  if (offset < 0 || offset > list.clientHeight - 40) list.scrollTop += offset - list.clientHeight / 2;
}

/** Makes the links and fields that name a position name the one that is shown. */
function follow() {
  const { shown, last } = board;
  const fen = stepAt(shown)?.fen ?? "";
  for (const link of /** @type {NodeListOf<HTMLAnchorElement>} */ (
    document.querySelectorAll("a[data-follows], .steps a[data-key=f]")
  )) {
    const url = new URL(atPly(link.href, shown));
    if (link.dataset.follows === "fen") url.searchParams.set("fen", fen);
    if (link.dataset.follows === "fen") url.searchParams.delete("ply");
    link.href = url.href;
  }
  for (const [key, isOff] of Object.entries({
    Home: shown === 0,
    ArrowLeft: shown === 0,
    ArrowRight: shown === last,
    End: shown === last,
  })) {
    const link = document.querySelector(`.steps [data-key=${key}]`);
    link?.setAttribute("aria-disabled", String(isOff));
    link?.setAttribute("href", atPly(location.href, target(key)));
  }
  for (const field of document.querySelectorAll("#share #fen")) field.setAttribute("value", fen);
  for (const field of document.querySelectorAll("main [type=hidden][name=ply]"))
    field.setAttribute("value", String(shown));
  document.querySelector("#analysis-link")?.setAttribute("value", location.href);
  document
    .querySelector("#share [download]")
    ?.setAttribute("href", `data:text/plain,${encodeURIComponent(`${fen}\n`)}`);
}

/** @param {number} ply */
export function showPly(ply) {
  const [before, step] = [board.shown, stepAt(ply)];
  if (!board.script || !step) return;
  board.shown = ply;
  draw();
  drawTrays();
  if (ply === before + 1) slide(step.last ?? []);
  if (ply === before - 1) slide([...(stepAt(before)?.last ?? [])].reverse());
  setAddress(atPly(location.href, ply));
  follow();
  const { start = "", after = "" } = board.script.words;
  const line = ply === board.served ? subline : ply === 0 ? start : after.replace("%", step.text);
  document.querySelector(".subline")?.replaceChildren(line);
  // What can be done with a move of a notebook is not known until its page has come.
  document.querySelector("[data-for-ply]")?.toggleAttribute("inert", ply !== board.served);
  document.querySelector(".annotation")?.replaceChildren(step.note ?? "");
  document.querySelector("main")?.classList.toggle("past", ply < board.last && board.script.manner !== "try");
  for (const move of document.querySelectorAll("[data-step][aria-current]")) move.removeAttribute("aria-current");
  for (const move of document.querySelectorAll(`[data-step="${ply}"]`)) move.setAttribute("aria-current", "true");
  showCurrentMove();
  document.dispatchEvent(new Event("stepped"));
}

/** @param {string} key A key's name, or else a ply. */
function target(key) {
  const { shown, last } = board;
  return (
    { Home: 0, ArrowLeft: Math.max(0, shown - 1), ArrowRight: Math.min(last, shown + 1), End: last }[key] ?? Number(key)
  );
}

/** @param {string} key */
function step(key) {
  const ply = target(key);
  if (ply === board.shown) return;
  // Of a very long game, the page holds only the end.
  return stepAt(ply) ? showPly(ply) : load(atPly(location.href, ply), "replace");
}

export function prepareHistory() {
  subline = document.querySelector(".subline")?.textContent ?? "";
  showCurrentMove();
}

export function startStepping() {
  document.addEventListener(
    "click",
    (event) => {
      const button =
        event.target instanceof Element
          ? event.target.closest("[data-step], .steps:not([data-loads]) [data-key]:not([data-key=f])")
          : null;
      if (!(button instanceof HTMLElement) || !board.script || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      const key = button.dataset.step ?? button.dataset.key ?? "";
      if (isBusy() || !stepAt(target(key))) enqueue(() => step(key));
      else step(key);
    },
    true,
  );
}
