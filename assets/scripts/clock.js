// Counting down the clock that runs. It starts from the server's figure, so a wrong clock here does not matter.

let ticking = 0;

/** @param {number} seconds */
function written(seconds) {
  const [days, hours, minutes] = [seconds / 86_400, (seconds / 3600) % 24, (seconds / 60) % 60].map(Math.floor);
  /** @type {(unit: string, count: number) => string} */
  const counted = (unit, count) =>
    new Intl.NumberFormat(document.documentElement.lang, { style: "unit", unit, unitDisplay: "long" }).format(count);
  /** @param {number} count */
  const padded = (count) => String(count).padStart(2, "0");
  if (days) return hours ? `${counted("day", days)} ${counted("hour", hours)}` : counted("day", days);
  return `${hours ? `${hours}:${padded(minutes ?? 0)}` : minutes}:${padded(seconds % 60)}`;
}

export function prepareClock() {
  clearInterval(ticking);
  const clock = document.querySelector(".clock[data-left]");
  if (!(clock instanceof HTMLElement)) return;
  const end = Date.now() + Number(clock.dataset.left);
  const tick = () => {
    clock.textContent = written(Math.max(0, Math.floor((end - Date.now()) / 1000)));
  };
  ticking = setInterval(tick, 250);
  tick();
}
