// Dragging a piece, by mouse, pen or finger.

import { board, newPiece, pieceIn, squareOf } from "./board.js";
import { dropInEditor, isEditor } from "./editor.js";
import { canLift, drop, select, tap } from "./moving.js";
import { occupations } from "./navigate.js";

/** Pixels that a press may stray and still be a click. */
const SLACK = 6;

/** @type {{ source: HTMLElement, pointer: number, x: number, y: number, ghost?: HTMLElement } | null} */
let drag = null;

/** @param {HTMLElement} source */
function lift(source) {
  if (board.script) select(source.dataset.place ?? "");
  const ghost = newPiece(pieceIn(source));
  ghost.classList.add("ghost");
  ghost.style.width = ghost.style.height = `${document.querySelector(".board .square")?.clientWidth}px`;
  document.body.append(ghost);
  source.classList.add("lifted");
  return ghost;
}

/** @param {PointerEvent} event */
function carry(event) {
  if (drag?.pointer !== event.pointerId) return;
  if (!drag.ghost && Math.hypot(event.clientX - drag.x, event.clientY - drag.y) < SLACK) return;
  drag.ghost ??= lift(drag.source);
  drag.ghost.style.left = `${event.clientX}px`;
  drag.ghost.style.top = `${event.clientY}px`;
}

/** @param {PointerEvent} event */
function release(event) {
  if (drag?.pointer !== event.pointerId) return;
  const { source, ghost } = drag;
  drag = null;
  if (!ghost) return;
  ghost.remove();
  source.classList.remove("lifted");
  if (event.type !== "pointerup") return drop();
  const below = squareOf(document.elementFromPoint(event.clientX, event.clientY));
  const isBack = below !== null && below.dataset.place === source.dataset.place;
  if (isEditor()) {
    if (!isBack) dropInEditor(source, below);
  } else if (below && !isBack) tap(below, true);
  // Back on its own square, a mouse still sends a click, which then selects the piece.
  else if (!isBack || event.pointerType === "mouse") drop();
}

export function startDragging() {
  occupations.push(() => drag !== null);
  document.addEventListener("pointerdown", (event) => {
    const source = event.target instanceof Element ? event.target.closest(".square, [data-letter]") : null;
    if (drag || event.button !== 0 || event.defaultPrevented || !(source instanceof HTMLElement)) return;
    if (!(isEditor() ? pieceIn(source) : canLift(source))) return;
    drag = { source, pointer: event.pointerId, x: event.clientX, y: event.clientY };
  });
  document.addEventListener("pointermove", carry);
  document.addEventListener("pointerup", release);
  document.addEventListener("pointercancel", release);
  document.addEventListener("dragstart", (event) => {
    if (event.target instanceof Element && event.target.closest(".square, [data-letter]")) event.preventDefault();
  });
}
