// The strip along the bottom: pressure over time, marked events, the needle and the clock.
import { ticksPerSecond } from "./api.js";
import { byId, clamp, clockTime, html, put } from "./dom.js";

/** @typedef {import("./api.js").GameEvent} GameEvent */
/** @typedef {import("./api.js").GameHistory} GameHistory */
/** @typedef {{first: number, last: number}} Span */

const shortestView = 2 * ticksPerSecond;
const markGap = 28; // pixels; marks that are closer become one
const labelGap = 90; // pixels, at least, between the times on the ruler
const labelSeconds = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600];
const mostInTip = 12;

/** @type {import("./api.js").Tone[]} From the least important. */
const tones = ["quiet", "plain", "good", "danger", "error", "death"];

/** @type {GameHistory} */
export const noHistory = { last: -1, marks: [], pressure: [] };

/** @param {GameEvent} event */
const rankOf = (event) => tones.indexOf(event.caption.tone);

/**
 * Errors and deaths have a lane of their own, so that nothing else hides them.
 * @param {GameEvent} event
 */
const isGrave = (event) => rankOf(event) >= tones.indexOf("error");

/**
 * @param {number} tick
 * @param {Span} span
 * @returns {number} From 0 to 1, for a tick in the span.
 */
const shareOf = (tick, { first, last }) => (tick - first) / Math.max(last - first, 1);

/**
 * @param {HTMLElement} element
 * @param {number} share Of the timeline's width.
 * @returns {HTMLElement}
 */
function placed(element, share) {
  element.style.left = `${(100 * share).toFixed(2)}%`;
  return element;
}

/**
 * @param {GameEvent[]} marks In order.
 * @param {number} gap In ticks.
 * @returns {GameEvent[][]} Clusters, which start at least `gap` apart.
 */
function clustersOf(marks, gap) {
  /** @type {GameEvent[][]} */
  const clusters = [];
  for (const mark of marks) {
    const latest = clusters[clusters.length - 1];
    if (latest && mark.tick < latest[0].tick + gap) latest.push(mark);
    else clusters.push([mark]);
  }
  return clusters;
}

/**
 * A cluster stands where it starts. It has the look and the tick of its most important event.
 * @param {GameEvent[]} cluster
 * @param {Span} view
 * @returns {HTMLElement}
 */
function drawCluster(cluster, view) {
  const chief = cluster.reduce((best, mark) => (rankOf(mark) > rankOf(best) ? mark : best));
  const listed = cluster.slice(0, mostInTip);
  const lines = listed.map(({ tick, caption }) => `${clockTime(tick)} ${caption.text}`);
  if (cluster.length > mostInTip) lines.push(`and ${cluster.length - mostInTip} more`);
  const attributes = {
    "data-tick": chief.tick,
    "data-tone": chief.caption.tone,
    "data-grave": isGrave(chief),
    "data-count": cluster.length > 1 && cluster.length,
    "data-span": cluster.length > 1 && cluster[cluster.length - 1].tick - cluster[0].tick,
    title: lines.join("\n"),
  };
  const count = cluster.length > 99 ? "99+" : String(cluster.length);
  const mark = html("span", attributes, cluster.length > 1 ? count : "");
  return placed(mark, shareOf(cluster[0].tick, view));
}

/**
 * @param {Span} view
 * @param {number} ticksPerPixel
 * @returns {HTMLElement[]}
 */
function drawRuler(view, ticksPerPixel) {
  const gap = labelGap * ticksPerPixel;
  const step = labelSeconds.map((seconds) => seconds * ticksPerSecond).find((one) => one >= gap);
  if (!step) return [];
  const labels = [];
  for (let tick = Math.ceil(view.first / step) * step; tick < view.last - gap / 2; tick += step) {
    labels.push(placed(html("span", {}, clockTime(tick).slice(0, -2)), shareOf(tick, view)));
  }
  return labels;
}

export class Timeline {
  constructor() {
    this.history = noHistory;
    /** @type {Span} The game. */
    this.whole = { first: 0, last: 0 };
    /** @type {?Span} The part of it that is shown, unless all is. */
    this.part = null;
    this.tick = 0;
    /** What the strip was last drawn from. */
    this.drawn = { history: noHistory, layout: "" };
  }

  get view() {
    return this.part || this.whole;
  }

  /**
   * Shows as nearly as it can this many ticks, with `tick` at this share of the width.
   * @param {number} length
   * @param {number} tick
   * @param {number} share
   */
  frame(length, tick, share) {
    const { first, last } = this.whole;
    const shown = Math.max(length, shortestView);
    const from = clamp(tick - share * shown, first, last - shown);
    this.part = shown < last - first ? { first: from, last: from + shown } : null;
  }

  /**
   * @param {number} factor Above 1 to zoom in.
   * @param {number} tick It stays where it is.
   */
  zoom(factor, tick = this.tick) {
    const { view } = this;
    this.frame((view.last - view.first) / factor, tick, clamp(shareOf(tick, view), 0, 1));
  }

  /** @param {number} share Of the width; above 0 for later. */
  pan(share) {
    this.frame(this.view.last - this.view.first, this.view.first, -share);
  }

  /**
   * Zooms in until a cluster that spans this many ticks comes apart.
   * @param {number} tick
   * @param {number} span
   */
  open(tick, span) {
    this.frame(Math.min(3 * span, (this.view.last - this.view.first) / 2), tick, 0.5);
  }

  /**
   * @param {MouseEvent} pointer
   * @returns {number}
   */
  tickUnder(pointer) {
    const { first, last } = this.view;
    const { left, width } = byId("timeline").getBoundingClientRect();
    return Math.round(first + (last - first) * clamp((pointer.clientX - left) / width, 0, 1));
  }

  /** @param {Span & {tick: number}} shot */
  draw({ first, last, tick }) {
    this.whole = { first, last };
    // A zoomed view follows the needle when that moves, and is otherwise left where it was put.
    const { part } = this;
    if (part && tick !== this.tick && (tick < part.first || tick > part.last)) {
      this.frame(part.last - part.first, tick, 0.5);
    }
    this.tick = tick;
    this.drawStrip();
    const share = shareOf(tick, this.view);
    placed(byId("needle"), share).hidden = share < 0 || share > 1;
    const values = { min: first, max: last, now: tick, text: clockTime(tick) };
    for (const [name, value] of Object.entries(values)) {
      byId("timeline").setAttribute(`aria-value${name}`, String(value));
    }
    put("clock", clockTime(tick));
    put("length", `/ ${clockTime(last)}`);
    put("tick", `tick ${tick}`);
  }

  drawStrip() {
    const { history, view, whole } = this;
    const width = byId("timeline").clientWidth;
    // As a live game grows, the whole of it is laid out again only with each new history.
    const layout = JSON.stringify([this.part, width]);
    if (this.drawn.history === history && this.drawn.layout === layout) return;
    this.drawn = { history, layout };

    const points = history.pressure.map(([tick, value]) => `L${shareOf(tick, view)} ${1 - value}`);
    const [left, right] = [whole.first, whole.last].map((tick) => shareOf(tick, view));
    byId("pressure").setAttribute("d", `M${left} 1${points.join("")}H${right}V1Z`);

    const ticksPerPixel = Math.max(view.last - view.first, 1) / width;
    const shown = history.marks.filter(({ tick }) => tick >= view.first && tick <= view.last);
    const lanes = [shown.filter((mark) => !isGrave(mark)), shown.filter(isGrave)];
    const clusters = lanes.flatMap((lane) => clustersOf(lane, markGap * ticksPerPixel));
    put("marks", ...clusters.map((cluster) => drawCluster(cluster, view)));
    put("ruler", ...drawRuler(view, ticksPerPixel));

    const extent = placed(byId("extent"), shareOf(view.first, whole));
    extent.style.width = `${100 / Math.max(right - left, 1)}%`;
    extent.hidden = !this.part;
  }
}
