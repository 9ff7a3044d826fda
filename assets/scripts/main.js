// Adds comfort to pages that already work without it.

import { prepareBoard, squareOf, startClicking } from "./board.js";
import { prepareClock } from "./clock.js";
import { startDragging } from "./drag.js";
import { markRead, startHome } from "./home.js";
import { focusBoard, prepareKeys, startKeys } from "./keys.js";
import { prepareMemory } from "./memory.js";
import { startNavigating } from "./navigate.js";
import { preparePush } from "./push.js";
import { startWatching } from "./watch.js";

/** @param {HTMLInputElement | HTMLTextAreaElement} field */
function addCopyButton(field) {
  const { copy = "", copied = "" } = document.body.dataset;
  const button = Object.assign(document.createElement("button"), { type: "button", textContent: copy });
  button.addEventListener("click", async () => {
    field.select();
    // The clipboard API is only for HTTPS, and a home server may have none.
    const isCopied = await navigator.clipboard?.writeText(field.value).then(
      () => true,
      () => false,
    );
    if (isCopied || document.execCommand("copy")) button.textContent = copied;
  });
  field.after(button);
}

function showLocalTimes() {
  for (const time of document.querySelectorAll("time")) {
    const style = /** @type {const} */ ({ dateStyle: "medium", timeStyle: "short" });
    time.textContent = new Date(time.dateTime).toLocaleString(document.documentElement.lang, style);
  }
}

/** @param {Element} [old] The <main> that was just replaced. */
function prepare(old) {
  prepareBoard(old);
  prepareKeys();
  for (const field of document.querySelectorAll("main [data-copy]")) {
    if (field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement) addCopyButton(field);
  }
  showLocalTimes();
  prepareClock();
  prepareMemory().then(showLocalTimes);
  preparePush().catch(() => {});
  markRead();
  const current = document.querySelector(".moves [aria-current]");
  const list = current?.closest(".scroll");
  if (current && list) {
    list.scrollTop += current.getBoundingClientRect().top - list.getBoundingClientRect().top - list.clientHeight / 2;
  }
}

/**
 * Puts the focus where the reader would look for it on the new page.
 * @param {Element | null} before
 * @param {boolean} isRefresh
 */
function refocus(before, isRefresh) {
  const key = before?.getAttribute("data-key");
  const twin = before?.id ? document.getElementById(before.id) : null;
  const wanted = isRefresh ? twin : document.querySelector("[data-focus]");
  const next = wanted ?? twin ?? (key ? document.querySelector(`[data-key="${CSS.escape(key)}"]`) : null);
  if (next instanceof HTMLElement) next.focus();
  else if (squareOf(before) || before?.matches("[data-focus], .tile")) focusBoard();
}

/**
 * On the start page, shows the board of the game that was just chosen.
 * @param {HTMLInputElement} choice
 */
async function showBoardOf(choice) {
  const text = await fetch(`?variant=${choice.value}`).then(
    (answer) => answer.text(),
    () => "",
  );
  const page = new DOMParser().parseFromString(text, "text/html");
  for (const part of choice.checked ? ["#art", ".table"] : []) {
    const next = page.querySelector(part);
    if (next) document.querySelector(part)?.replaceWith(next);
  }
}

const announcer = Object.assign(document.createElement("p"), { className: "hidden" });
announcer.setAttribute("role", "status");
document.querySelector("footer")?.append(announcer);

document.addEventListener("swapped", (event) => {
  if (!(event instanceof CustomEvent)) return;
  prepare(event.detail.old);
  refocus(event.detail.focused, event.detail.manner === "refresh");
  const said = document.querySelectorAll("h1, p.subline:not(.row), .panel > .notice");
  announcer.textContent = [...said].map((part) => part.textContent).join(" ");
  document.querySelector(".heading .refusal")?.scrollIntoView({ block: "nearest" });
});

document.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement)) return;
  if (target.name === "colours") document.documentElement.dataset.colours = target.value;
  if (target.name === "variant" && target.closest(".start:not(.set-up)")) showBoardOf(target);
  if (target.form?.hasAttribute("data-on-change")) target.form.requestSubmit();
});

// So that the deadlines in a player's mail are in their own time.
document.addEventListener("formdata", (event) => {
  const isPost = event.target instanceof HTMLFormElement && event.target.method === "post";
  if (!isPost || !(event instanceof FormDataEvent)) return;
  event.formData.set("time_zone", Intl.DateTimeFormat().resolvedOptions().timeZone);
});

startNavigating();
startClicking();
startDragging();
startKeys();
startWatching();
startHome();
prepare();
