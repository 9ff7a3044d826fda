// Following a link or sending a form without a page load. The server still makes every page: its <main> is
// swapped in, so nothing here knows a rule or a word.

/** @typedef {"push" | "replace" | "refresh"} Manner How a visit shows in the history. A refresh keeps what is typed. */

let latest = 0;
let underWay = 0;

export function isBusy() {
  return underWay > 0;
}

/**
 * @param {string} address
 * @param {Manner} manner
 * @param {URLSearchParams} [body] Makes it a POST.
 */
export async function visit(address, manner, body) {
  const turn = ++latest;
  underWay += 1;
  try {
    const response = await fetch(address, body ? { method: "POST", body } : {});
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    if (turn !== latest) return;
    // A refused form has no address of its own to come back to.
    const arrived = body && !response.redirected ? location.href : response.url;
    if (!page.querySelector("main") || (manner === "refresh" && response.status >= 500)) throw new Error("no page");
    history[manner === "push" ? "pushState" : "replaceState"](null, "", arrived);
    swap(page, manner);
  } catch {
    if (manner !== "refresh") complain();
  } finally {
    underWay -= 1;
  }
}

/**
 * @param {Document} page
 * @param {Manner} manner
 */
function swap(page, manner) {
  const [old, next] = [document.querySelector("main"), page.querySelector("main")];
  if (!old || !next) return;
  for (const details of old.querySelectorAll("details[id][open]")) {
    page.getElementById(details.id)?.setAttribute("open", "");
  }
  keepTyping(old, page, manner);
  const focused = document.activeElement;
  old.replaceWith(next);
  document.title = page.title;
  const back = page.querySelector("footer [name=back]");
  if (back) document.querySelector("footer [name=back]")?.replaceWith(back);
  document.dispatchEvent(new CustomEvent("swapped", { detail: { old, focused, manner } }));
}

/** @type {Map<string, HTMLInputElement | HTMLTextAreaElement>} What is typed at length, until it is sent. */
const draft = new Map();

/** @param {Element} root */
function fieldsOf(root, selector = "input[id], textarea[id]") {
  const fields = [...root.querySelectorAll(selector)];
  return /** @type {(HTMLInputElement | HTMLTextAreaElement)[]} */ (fields).filter((field) => !field.readOnly);
}

/**
 * The draft outlasts looking around, and everything outlasts the opponent's doings.
 * @param {Element} old
 * @param {Document} page
 * @param {Manner} manner
 */
function keepTyping(old, page, manner) {
  for (const field of fieldsOf(old, "#comment, #offer_draw, #claim_draw, #text, #notes")) draft.set(field.id, field);
  // If the form was refused, the server has put it all back itself.
  for (const field of fieldsOf(old, "[data-sent] [id]")) draft.delete(field.id);
  const twins = new Map(fieldsOf(page.body).map((field) => [field.id, field]));
  for (const field of [...draft.values(), ...(manner === "refresh" ? fieldsOf(old) : [])]) {
    const twin = twins.get(field.id);
    if (field instanceof HTMLInputElement && twin instanceof HTMLInputElement) twin.checked = field.checked;
    if (twin && field.value !== field.defaultValue) twin.value = field.value;
  }
  const unsent = draft.get("comment")?.value;
  if (unsent && !page.querySelector("[data-ongoing]")) {
    const textContent = `${document.body.dataset.rescued}: ${unsent}`;
    page.querySelector(".heading")?.append(Object.assign(page.createElement("p"), { className: "card", textContent }));
  }
}

function complain() {
  document.querySelector("[data-sent]")?.removeAttribute("data-sent");
  document.querySelector(".heading .refusal")?.remove();
  const notice = Object.assign(document.createElement("p"), { className: "refusal" });
  notice.setAttribute("role", "alert");
  notice.textContent = document.body.dataset.offline ?? "";
  document.querySelector(".heading")?.append(notice);
  notice.scrollIntoView({ block: "nearest" });
}

/** @param {Element} element */
function mannerOf(element) {
  const marked = element.closest("[data-soft]");
  if (!marked) return null;
  return marked.getAttribute("data-soft") === "replace" ? "replace" : "push";
}

export function startNavigating() {
  document.addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("a[href]") : null;
    const isPlain = !(event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey);
    // A link inside a form leads elsewhere than the form does.
    if (!(link instanceof HTMLAnchorElement) || !isPlain || link.closest("[data-soft]") instanceof HTMLFormElement)
      return;
    const manner = mannerOf(link);
    if (!manner) return;
    event.preventDefault();
    visit(link.href, manner);
  });

  document.addEventListener("submit", (event) => {
    const form = event.target;
    const manner = form instanceof HTMLFormElement ? mannerOf(form) : null;
    if (!(form instanceof HTMLFormElement) || !manner) return;
    event.preventDefault();
    const fields = new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)]));
    const button = event.submitter;
    if (button instanceof HTMLButtonElement && button.name) fields.append(button.name, button.value);
    // Not `form.action`, which a button of that name hides.
    const address = form.getAttribute("action") ?? "";
    if (form.method !== "post") return void visit(`${address}?${fields}`, manner);
    form.setAttribute("data-sent", "");
    visit(address, "replace", fields);
  });

  addEventListener("popstate", () => visit(location.href, "replace"));
}
