// Boxes that save themselves. A hidden field beside each holds the stored text that the box's text was made from, so
// that the server can keep what another tab has written meanwhile.

import { isMidWord } from "./typing.js";

/** How long the reader must pause before a box is saved. */
const PAUSE = 1200;

/** @param {ParentNode} root */
function boxesOf(root) {
  return /** @type {HTMLTextAreaElement[]} */ ([...root.querySelectorAll("[data-saves]")]);
}

/** @param {HTMLTextAreaElement} box */
function seenField(box) {
  return /** @type {HTMLInputElement} */ (box.form?.querySelector("[data-seen]"));
}

/**
 * The server tidies white space, and the reader may be between two words.
 * @param {string} first
 * @param {string} second
 */
function isAlike(first, second) {
  return first.replace(/\s+/g, " ").trim() === second.replace(/\s+/g, " ").trim();
}

/** @param {HTMLTextAreaElement} box */
function isUnsaved(box) {
  return box.value.trim() !== seenField(box).value.trim();
}

/**
 * Notes that a form's box is being sent, and gives the way to undo that.
 * @param {Element | null} form
 * @param {URLSearchParams} fields
 */
export function markSaved(form, fields) {
  const [box] = form ? boxesOf(form) : [];
  if (!box) return () => {};
  const [seen, earlier] = [seenField(box), seenField(box).value];
  seen.value = fields.get(box.name) ?? "";
  return () => {
    seen.value = earlier;
  };
}

/**
 * Copies into the next page what is not saved yet. A box that is saved takes the stored text, which may hold more.
 * @param {Element} old
 * @param {Document} page
 */
export function keepUnsaved(old, page) {
  for (const box of boxesOf(old)) {
    const twin = boxesOf(page).find(({ id }) => id === box.id);
    if (!twin) continue;
    // A refused form comes back with its text and with what that was made from.
    const wasRefused = isUnsaved(twin);
    if (!isUnsaved(box) && !isAlike(box.value, twin.value)) continue;
    twin.value = box.value;
    if (!wasRefused) seenField(twin).value = seenField(box).value;
  }
}

/** Gives whether anything had to be saved. */
function saveAll() {
  const unsaved = boxesOf(document).filter(isUnsaved);
  for (const box of unsaved) box.form?.requestSubmit();
  return unsaved.length > 0;
}

export function startSaving() {
  let pause = 0;
  /** @param {Event} event */
  const save = ({ target, type }) => {
    if (!(target instanceof HTMLTextAreaElement) || !target.hasAttribute("data-saves")) return;
    clearTimeout(pause);
    const send = () => isMidWord() || saveAll();
    if (type === "input") pause = setTimeout(send, PAUSE);
    else if (target.isConnected) send();
  };
  for (const name of ["input", "change"]) document.addEventListener(name, save);
  document.addEventListener("visibilitychange", saveAll);
  addEventListener("online", saveAll);
  addEventListener("beforeunload", (event) => {
    if (saveAll()) event.preventDefault();
  });
}
