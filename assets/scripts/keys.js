// The keyboard: the board is one tab stop with a cursor, and other keys press the page's own buttons.

import { squareAt, squareOf } from "./board.js";
import { drop } from "./moving.js";

/** The square that the cursor is on, kept from page to page. */
let cursor = "";
/** Whether the board was last reached by keyboard. Only then do the arrow keys belong to it. */
let hasCursor = false;

/** @param {Element | null | undefined} square */
function control(square) {
  return square?.firstElementChild instanceof HTMLElement ? square.firstElementChild : null;
}

export function prepareKeys() {
  const board = document.querySelector(".board");
  if (!board || board.closest(".still")) return;
  board.setAttribute("aria-description", document.body.dataset.keys ?? "");
  for (const square of document.querySelectorAll(".square")) {
    const button = control(square);
    button?.setAttribute("role", "button");
    button?.removeAttribute("aria-hidden");
    button?.setAttribute("tabindex", square.matches(".pocket .movable") ? "0" : "-1");
  }
  const start = squareAt(cursor)?.closest(".board .square") ?? [...board.querySelectorAll(".movable")].pop();
  control(start ?? board.querySelector(".square"))?.setAttribute("tabindex", "0");
}

export function focusBoard() {
  const button = document.querySelector('.board [tabindex="0"]');
  if (hasCursor && button instanceof HTMLElement) button.focus({ preventScroll: true });
}

/**
 * @param {HTMLElement} square
 * @param {string} key
 */
function neighbour(square, key) {
  const squares = [...document.querySelectorAll(".board .square")];
  const [index, files] = [squares.indexOf(square), Number(getComputedStyle(square).getPropertyValue("--files"))];
  const step = new Map([
    ["ArrowLeft", index % files === 0 ? 0 : -1],
    ["ArrowRight", index % files === files - 1 ? 0 : 1],
    ["ArrowUp", -files],
    ["ArrowDown", files],
  ]).get(key);
  return step === undefined || index < 0 ? null : (squares[index + step] ?? square);
}

/**
 * @param {KeyboardEvent} event
 * @returns {boolean} Whether the key did something.
 */
function press(event) {
  const square = squareOf(event.target);
  const next = square && neighbour(square, event.key);
  const button = document.querySelector(`[data-key="${CSS.escape(event.key)}"]`);
  if (next) control(next)?.focus();
  else if (square && ["Enter", " "].includes(event.key)) control(square)?.click();
  else if (event.key === "Escape" && document.querySelector(".square.selected")) {
    drop();
    focusBoard();
  } else if (button instanceof HTMLElement) button.click();
  else return false;
  return true;
}

export function startKeys() {
  document.addEventListener("keydown", (event) => {
    const isTyping = event.target instanceof Element && event.target.matches("input, textarea, select");
    if (document.querySelector("[popover]:popover-open")) return;
    if (!(isTyping || event.ctrlKey || event.metaKey || event.altKey) && press(event)) event.preventDefault();
  });
  document.addEventListener("pointerdown", () => {
    hasCursor = false;
  });
  // A click does not focus a square, and takes the focus from wherever it would catch the arrow keys.
  document.addEventListener("mousedown", (event) => {
    if (!squareOf(event.target)) return;
    event.preventDefault();
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  });
  document.addEventListener("focusin", (event) => {
    const square = squareOf(event.target);
    if (!square?.closest(".board")) return;
    cursor = square.dataset.place ?? "";
    hasCursor = true;
    document.querySelector('.board [tabindex="0"]')?.setAttribute("tabindex", "-1");
    control(square)?.setAttribute("tabindex", "0");
  });
}
