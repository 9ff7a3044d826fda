// Arrows and circles on the board, by the right button or with Shift. A finger draws after a choice in the menu.

import { board, squareAt, squareOf, stepAt, table } from "./board.js";

const SVG = "http://www.w3.org/2000/svg";

/** @type {Set<string>} Each is two places, which for a circle are the same. */
const marks = new Set();
/** @type {{ from: string, to: string } | null} */
let stroke = null;
let isByFinger = false;

/**
 * A square's centre, in squares from the board's corner.
 * @param {string} place
 */
function centre(place) {
  const [corner, box] = [document.querySelector(".board .square"), squareAt(place)].map((it) =>
    it?.getBoundingClientRect(),
  );
  return corner && box ? [(box.x - corner.x) / box.width + 0.5, (box.y - corner.y) / box.width + 0.5] : [];
}

/** @param {string} mark */
function shape(mark) {
  const [[x = 0, y = 0] = [], [toX = 0, toY = 0] = []] = mark.split(" ").map(centre);
  const length = Math.hypot(toX - x, toY - y);
  const path = document.createElementNS(SVG, "path");
  const ring = "M.48 0A.48 .48 0 1 0 .48 .001ZM.4 0A.4 .4 0 1 1 .4-.001Z";
  path.setAttribute("d", length ? `M.2-.08H${length - 0.42}v-.17l.42 .25l-.42 .25v-.17H.2Z` : ring);
  path.setAttribute("transform", `translate(${x} ${y}) rotate(${(Math.atan2(toY - y, toX - x) * 180) / Math.PI})`);
  return path;
}

export function drawMarks() {
  document.querySelector(".marks")?.remove();
  for (const button of document.querySelectorAll("[data-draws]"))
    Object.assign(button, { hidden: button.matches(".stop-drawing") && !isByFinger, ariaPressed: String(isByFinger) });
  table()?.classList.toggle("drawing", isByFinger);
  const all = [...marks, ...(stroke ? [`${stroke.from} ${stroke.to}`] : [])];
  const style = getComputedStyle(table() ?? document.body);
  if (all.length === 0) return;
  const svg = document.createElementNS(SVG, "svg");
  const viewBox = `0 0 ${style.getPropertyValue("--files")} ${style.getPropertyValue("--ranks")}`;
  for (const [name, value] of Object.entries({ viewBox, class: "marks", "aria-hidden": "true" }))
    svg.setAttribute(name, value);
  svg.append(...all.map(shape));
  table()?.append(svg);
}

/** The field that stores them, on a notebook's page while it shows the move that it was made for. */
function keeper() {
  const field = document.querySelector("[data-for-ply]:not([inert]) [name=arrows]");
  return field instanceof HTMLInputElement ? field : null;
}

/** Leaves only those that are stored, and those that the page has for the position. */
export function clearMarks() {
  marks.clear();
  for (const mark of keeper()?.value.split(",").filter(Boolean) ?? stepAt(board.shown)?.marks ?? []) marks.add(mark);
  drawMarks();
}

/** @param {PointerEvent} event */
function placeUnder(event) {
  const square = squareOf(document.elementFromPoint(event.clientX, event.clientY));
  return square?.closest(".board") ? square.dataset.place : undefined;
}

export function startDrawing() {
  /** @param {MouseEvent} event */
  const draws = (event) => squareOf(event.target) !== null && (event.button === 2 || event.shiftKey || isByFinger);
  document.addEventListener(
    "pointerdown",
    (event) => {
      const from = placeUnder(event);
      if (!from) return;
      if (!draws(event)) return clearMarks();
      event.preventDefault();
      stroke = { from, to: from };
      drawMarks();
    },
    true,
  );
  document.addEventListener("pointermove", (event) => {
    if (!stroke) return;
    stroke.to = placeUnder(event) ?? stroke.to;
    drawMarks();
  });
  document.addEventListener("pointerup", () => {
    if (!stroke) return;
    const mark = `${stroke.from} ${stroke.to}`;
    if (!marks.delete(mark)) marks.add(mark);
    keeper()?.setAttribute("value", [...marks].join());
    keeper()?.form?.requestSubmit();
    stroke = null;
    drawMarks();
  });
  document.addEventListener("contextmenu", (event) => squareOf(event.target) && event.preventDefault());
  addEventListener(
    "click",
    (event) => {
      const button = event.target instanceof Element ? event.target.closest("[data-draws]") : null;
      if (button) {
        isByFinger = !isByFinger;
        /** @type {HTMLElement | null} */ (button.closest("[popover]"))?.hidePopover();
        drawMarks();
      } else if (draws(event)) {
        event.preventDefault();
        event.stopPropagation();
      }
    },
    true,
  );
  document.addEventListener("stepped", clearMarks);
}
