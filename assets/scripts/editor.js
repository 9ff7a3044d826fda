// The position editor: each change shows at once, and the server is told in turn.

import { pieceIn, put, squareAt, squareOf } from "./board.js";
import { enqueue, load } from "./navigate.js";

/** @type {import("./board.js").Changes[]} Those that have no answer yet. */
const edits = [];
/** @type {string[][]} Each square that was painted since the page came, with what it had. */
const undoing = [];

export function isEditor() {
  return document.querySelector("[data-editor]") !== null;
}

/**
 * @param {string} place
 * @param {string} art
 */
function paintSquare(place, art) {
  const square = squareAt(place);
  if (square) put(square, art);
}

export function prepareEditor() {
  undoing.length = 0;
  for (const [place, art] of edits.flatMap(Object.entries)) showEdit(place, art);
}

/**
 * @param {string} place
 * @param {string} art
 */
function showEdit(place, art) {
  undoing.push([place, pieceIn(squareAt(place))]);
  paintSquare(place, art);
}

/**
 * @param {import("./board.js").Changes} changes
 * @param {() => string | null | undefined} address Asked when the edit's turn has come.
 */
function edit(changes, address) {
  edits.push(changes);
  for (const [place, art] of Object.entries(changes)) showEdit(place, art);
  enqueue(async () => {
    if (!edits.includes(changes)) return;
    edits.shift();
    if (await load(address() ?? location.href, "push")) return;
    // The later edits were made on top of this one, so they go too.
    edits.length = 0;
    for (const [place = "", art = ""] of undoing.splice(0).reverse()) paintSquare(place, art);
  });
}

/**
 * @param {HTMLElement} source A square, or one of the spare pieces.
 * @param {HTMLElement | null} target
 */
export function dropInEditor(source, target) {
  const [lift = "", at = "", letter = ""] = [source.dataset.place, target?.dataset.place, source.dataset.letter];
  if (!lift && !at) return;
  const query = new URLSearchParams({ lift, at, put: letter });
  edit({ [lift]: "", [at]: pieceIn(source) }, () => `${document.querySelector("main")?.dataset.editor}&${query}`);
}

/** @param {HTMLElement} square */
export function clickInEditor(square) {
  const [place, brush] = [square.dataset.place ?? "", pieceIn(document.querySelector(".brushes [aria-current]"))];
  edit(
    brush ? { [place]: pieceIn(square) === brush ? "" : brush } : {},
    () => squareAt(place)?.querySelector("a")?.href,
  );
}

export function startEditing() {
  document.addEventListener(
    "click",
    (event) => {
      const square = squareOf(event.target);
      if (!square || !isEditor()) return;
      event.preventDefault();
      clickInEditor(square);
    },
    true,
  );
}
