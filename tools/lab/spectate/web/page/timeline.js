// The strip along the bottom: pressure over time, marked events, the needle and the clock.
import { byId, clockTime, html, put } from "./dom.js";

/** @typedef {{first: number, last: number}} Span */

/**
 * @param {number} tick
 * @param {Span} span
 * @returns {number} From 0 to 1.
 */
function shareOf(tick, { first, last }) {
  return Math.min(Math.max((tick - first) / Math.max(last - first, 1), 0), 1);
}

/**
 * @param {import("./api.js").GameHistory} history
 * @param {Span} span
 */
export function drawHistory({ marks, pressure }, span) {
  const points = pressure.map(([tick, value]) => `L${shareOf(tick, span)} ${1 - value}`);
  byId("pressure").setAttribute("d", `M0 1${points.join("")}H1V1Z`);
  const drawn = marks.map(({ tick, caption }) => {
    const title = `${clockTime(tick)} ${caption.text}`;
    const mark = html("span", { "data-tick": tick, "data-tone": caption.tone, title });
    mark.style.left = `${100 * shareOf(tick, span)}%`;
    return mark;
  });
  put("marks", ...drawn);
}

/**
 * @param {number} tick
 * @param {Span} span
 */
export function drawNeedle(tick, span) {
  byId("needle").style.left = `${100 * shareOf(tick, span)}%`;
  const values = { min: span.first, max: span.last, now: tick, text: clockTime(tick) };
  for (const [name, value] of Object.entries(values)) {
    byId("timeline").setAttribute(`aria-value${name}`, String(value));
  }
  put("clock", clockTime(tick));
  put("length", `/ ${clockTime(span.last)}`);
  put("tick", `tick ${tick}`);
}

/**
 * @param {PointerEvent} pointer
 * @param {Span} span
 * @returns {number}
 */
export function tickUnder(pointer, { first, last }) {
  const { left, width } = byId("timeline").getBoundingClientRect();
  return Math.round(first + ((last - first) * (pointer.clientX - left)) / width);
}
