// Small comforts: copying, local times, and forms that answer at once.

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
  // The browser knows the region, such as en-GB.
  const { lang } = document.documentElement;
  const locale = lang === "en" && navigator.language.startsWith("en") ? navigator.language : lang;
  for (const time of document.querySelectorAll("time")) {
    const style = /** @type {const} */ ({ dateStyle: "medium", timeStyle: "short" });
    time.textContent = new Date(time.dateTime).toLocaleString(locale, style);
  }
}

export function prepareComforts() {
  for (const field of document.querySelectorAll("main [data-copy]")) {
    if (field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement) addCopyButton(field);
  }
  showLocalTimes();
}

export function startComforts() {
  document.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement || target instanceof HTMLSelectElement)) return;
    if (target.name === "colours") document.documentElement.dataset.colours = target.value;
    if (target.form?.hasAttribute("data-on-change")) target.form.requestSubmit();
  });
  // Beside a board, a refusal floats until the reader goes on.
  for (const name of ["pointerdown", "input"]) {
    document.addEventListener(name, () => document.querySelector(".play .heading .refusal")?.remove());
  }
  document.addEventListener("click", ({ target }) => {
    const link = target instanceof Element ? target.closest(".new-message") : null;
    if (link instanceof HTMLElement) link.hidden = true;
  });
  // A dialog that the menu has opened takes its place.
  document.addEventListener(
    "toggle",
    (event) => {
      const isClosedDialog = event.target instanceof Element && event.target.matches(".dialog:not(:popover-open)");
      if (isClosedDialog)
        document.querySelector("#menu:popover-open") && document.getElementById("menu")?.hidePopover();
    },
    true,
  );
  // So that the deadlines in a player's mail are in their own time.
  document.addEventListener("formdata", (event) => {
    const isPost = event.target instanceof HTMLFormElement && event.target.method === "post";
    if (!isPost || !(event instanceof FormDataEvent)) return;
    event.formData.set("time_zone", Intl.DateTimeFormat().resolvedOptions().timeZone);
  });
}
