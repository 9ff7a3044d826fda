// Dragging a piece, by mouse, pen or finger.

import { choose, select, squareOf } from "./board.js";

/** Pixels that a press may stray and still be a click. */
const SLACK = 6;

/** @type {{ square: HTMLElement, pointer: number, x: number, y: number, ghost?: HTMLElement } | null} */
let drag = null;

export function isDragging() {
  return drag !== null;
}

/** @param {HTMLElement} square */
function lift(square) {
  const ghost = document.createElement("i");
  ghost.className = `${square.querySelector(".piece")?.className} ghost`;
  ghost.style.width = ghost.style.height = `${square.offsetWidth}px`;
  document.body.append(ghost);
  select(square);
  square.classList.add("lifted");
  return ghost;
}

/** @param {PointerEvent} event */
function follow(event) {
  if (drag?.pointer !== event.pointerId) return;
  if (!drag.ghost && Math.hypot(event.clientX - drag.x, event.clientY - drag.y) < SLACK) return;
  drag.ghost ??= lift(drag.square);
  drag.ghost.style.left = `${event.clientX}px`;
  drag.ghost.style.top = `${event.clientY}px`;
}

/** @param {PointerEvent} event */
function drop(event) {
  if (drag?.pointer !== event.pointerId) return;
  const { square, ghost } = drag;
  drag = null;
  if (!ghost) return;
  ghost.remove();
  square.classList.remove("lifted");
  const below = event.type === "pointerup" ? squareOf(document.elementFromPoint(event.clientX, event.clientY)) : null;
  if (below?.classList.contains("target")) choose(below, true);
  // Back on its own square, a mouse still sends a click, which then selects the piece.
  else if (below !== square || event.pointerType === "mouse") select(null);
}

export function startDragging() {
  document.addEventListener("pointerdown", (event) => {
    const square = squareOf(event.target);
    // In Chess960 one's own rook can be a target.
    if (drag || event.button !== 0 || !square?.matches(".movable:not(.target)")) return;
    drag = { square, pointer: event.pointerId, x: event.clientX, y: event.clientY };
  });
  document.addEventListener("pointermove", follow);
  document.addEventListener("pointerup", drop);
  document.addEventListener("pointercancel", drop);
  document.addEventListener("dragstart", (event) => squareOf(event.target) && event.preventDefault());
}
