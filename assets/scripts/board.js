// Choosing a move on the board. The page lists the legal moves as pairs of places, which is all that is known here.

import { visit } from "./navigate.js";

/** @param {string} place A square such as "e2", or a pocket such as "N@". */
export function squareAt(place) {
  const found = document.querySelector(`.square[data-place="${CSS.escape(place)}"]`);
  return found instanceof HTMLElement ? found : null;
}

/** @param {EventTarget | null} target */
export function squareOf(target) {
  const found = target instanceof Element ? target.closest(".square") : null;
  return found instanceof HTMLElement ? found : null;
}

function table() {
  const found = document.querySelector(".table");
  return found instanceof HTMLElement ? found : null;
}

/** The legal moves, each as the place that it starts from and the one that it goes to. */
function moves() {
  const pairs = table()?.dataset.moves?.split(" ").filter(Boolean) ?? [];
  return pairs.map((pair) => {
    const [from = "", to = ""] = pair.split("-");
    return { from, to };
  });
}

/** @param {HTMLElement | null} square */
export function select(square) {
  for (const marked of document.querySelectorAll(".square.selected, .square.target")) {
    marked.classList.remove("selected", "target");
    marked.firstElementChild?.removeAttribute("aria-pressed");
  }
  if (!square) return;
  square.classList.add("selected");
  square.firstElementChild?.setAttribute("aria-pressed", "true");
  for (const move of moves()) {
    if (move.from === square.dataset.place) squareAt(move.to)?.classList.add("target");
  }
}

/** Whether the move that is being shown was dragged there, and so needs no sliding. */
let wasDragged = false;

/**
 * Acts on a square as a click does.
 * @param {HTMLElement} square
 */
export function choose(square, byDragging = false) {
  const from = document.querySelector(".square.selected");
  const base = table()?.dataset.base;
  if (base === undefined) {
    const link = square.querySelector("a");
    if (link) visit(link.href, "push");
  } else if (from instanceof HTMLElement && square.classList.contains("target")) {
    const address = new URL(base, location.href);
    address.searchParams.set("from", from.dataset.place ?? "");
    address.searchParams.set("to", square.dataset.place ?? "");
    wasDragged = byDragging;
    visit(address.href, "push");
  } else {
    select(square !== from && square.classList.contains("movable") ? square : null);
  }
}

/**
 * Makes a new board ready, and slides its last move into place if the old board did not show it.
 * @param {Element} [old]
 */
export function prepareBoard(old) {
  for (const move of moves()) squareAt(move.from)?.classList.add("movable");
  const from = table()?.dataset.lastFrom ?? "";
  const to = table()?.dataset.lastTo ?? "";
  const before = old?.querySelector(".table");
  const isNew = before?.getAttribute("data-last-from") !== from || before?.getAttribute("data-last-to") !== to;
  const isWanted =
    document.documentElement.dataset.animation === "on" && !matchMedia("(prefers-reduced-motion: reduce)").matches;
  const wasThere = old?.querySelector(`.square[data-place="${CSS.escape(from)}"] .piece`);
  if (isNew && isWanted && wasThere && !wasDragged) slide(squareAt(from), squareAt(to));
  wasDragged = false;
}

/**
 * @param {HTMLElement | null} from
 * @param {HTMLElement | null} to
 */
function slide(from, to) {
  if (!from || !to) return;
  const [start, end] = [from.getBoundingClientRect(), to.getBoundingClientRect()];
  const away = `translate(${start.x - end.x}px, ${start.y - end.y}px)`;
  to.querySelector(".piece")?.animate(
    { transform: [away, "none"], zIndex: [3, 3] },
    { duration: 200, easing: "ease-out" },
  );
}

export function startClicking() {
  // In the capture phase, so that the square's own link is not followed as well.
  document.addEventListener(
    "click",
    (event) => {
      const square = squareOf(event.target);
      if (!square) return;
      event.preventDefault();
      choose(square);
    },
    true,
  );
}
