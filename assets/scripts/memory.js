// Remembering the games that were opened in this browser. The server turns their tokens into a list.

const MOST = 100;
const root = document.body.dataset.root ?? "";
const key = `penpawn-games${root}`;

/** @returns {[string, string][]} Each seat with its token, the latest first. */
function recall() {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "[]");
  } catch {
    return [];
  }
}

/** @param {[string, string][]} seats */
function keep(seats) {
  try {
    localStorage.setItem(key, JSON.stringify(seats.slice(0, MOST)));
  } catch {
    // Storage may be turned off, and everything else works without it.
  }
}

/** @param {[string, string][]} seats */
async function listOf(seats) {
  if (seats.length === 0) return null;
  const body = new URLSearchParams({ tokens: seats.map(([, token]) => token).join(",") });
  const address = `${root}/remembered?lang=${document.documentElement.lang}`;
  const text = await fetch(address, { method: "POST", body }).then(
    (answer) => answer.text(),
    () => "",
  );
  const list = new DOMParser().parseFromString(text, "text/html").getElementById("remembered");
  const dead = list?.dataset.dead?.split(",") ?? [];
  keep(recall().filter(([, token]) => !dead.includes(token)));
  return list;
}

export async function prepareMemory() {
  const { seat, token } = document.querySelector("main")?.dataset ?? {};
  const others = recall().filter(([known]) => known !== seat);
  if (seat && token) keep([[seat, token], ...others]);
  const [next, all] = ["next-game", "remembered"].map((id) => document.getElementById(id));
  const list = next || all ? await listOf(others) : null;
  if (!list) return;
  next?.replaceChildren(list.querySelector("template")?.content ?? "");
  all?.replaceWith(list);
  list.querySelector("#forget")?.addEventListener("click", () => {
    keep([]);
    list.replaceChildren();
  });
}
