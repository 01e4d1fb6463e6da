// Draws the map, in metres, and keeps the legend to what has been on it.
import { byId, clamp, put, svg } from "./dom.js";

/** @typedef {import("./api.js").Drawing} Drawing */
/** @typedef {import("./api.js").Level} Level */
/** @typedef {import("./api.js").Pin} Pin */
/** @typedef {import("./api.js").Shape} Shape */
/** @typedef {import("./api.js").Shot} Shot */

const margin = 22; // pixels round the level
const letterWidth = 6.7; // pixels, in a label
const lineHeight = 12;
const labelLift = 20; // pixels from a place up to a script's label for it
const closeUp = 0.05; // metres to a pixel, below which there is room to name the small things
const poses = ["hidden", "searching", "toppling", "forcing"]; // shown beside a body

/**
 * What the style sheet picks a look by.
 * @param {Shape | Pin} thing
 * @returns {import("./dom.js").Attributes}
 */
function lookOf({ kind, strength, rival }) {
  return { "data-kind": kind, "data-rival": rival, opacity: strength < 1 && strength };
}

/**
 * @param {Shape} area
 * @returns {SVGElement}
 */
function drawArea(area) {
  const tip = area.label ? [svg("title", {}, area.label)] : [];
  return svg("polygon", { class: "area", ...lookOf(area), points: area.points.join(" ") }, ...tip);
}

/**
 * @param {Shape} line
 * @returns {SVGElement}
 */
function drawLine(line) {
  return svg("polyline", { class: "line", ...lookOf(line), points: line.points.join(" ") });
}

/**
 * @param {string} text
 * @param {number} y Pixels down.
 * @returns {SVGElement}
 */
function drawLabel(text, y) {
  return svg("text", { class: "label", y }, text);
}

/**
 * @param {Pin} pin
 * @param {number} scale
 * @returns {SVGElement[]}
 */
function symbolOf({ kind, yaw, label, state, progress }, scale) {
  if (kind === "sound") return [drawLabel(label, -26)];
  const parts = [];
  if (document.getElementById(`pin-${kind}`)) {
    const degrees = (-yaw * 180) / Math.PI;
    parts.push(svg("use", { href: `#pin-${kind}`, transform: `rotate(${degrees})` }));
  }
  if (document.getElementById(`face-${kind}`)) parts.push(svg("use", { href: `#face-${kind}` }));

  if (parts.length === 0) {
    // A newer mode's.
    const words = `${label} ${state.replace(/_/g, " ")}`.trim();
    parts.push(svg("use", { href: "#face-unknown" }), drawLabel(words, 17));
  }
  if (kind === "player") parts.push(svg("text", { class: "shadow" }, label));
  // Under one of the cast is the name of its bay.
  if (kind === "cast") parts.push(drawLabel(label, -14));
  if (kind === "chore") parts.push(drawLabel(label, 17));
  if (kind === "item" || kind === "fixture" || kind === "landmark") {
    parts.push(scale < closeUp ? drawLabel(label, 13) : svg("title", {}, label));
  }
  if (kind === "hideout") parts.push(svg("title", {}, label));
  if (poses.includes(state)) parts.push(drawLabel(state, kind === "player" ? 21 : -26));
  if (kind === "noise") parts.push(drawLabel(label, 33));
  if (progress > 0) {
    const arc = { r: 14, pathLength: 1, "stroke-dasharray": `${progress} 1` };
    parts.push(svg("circle", { class: "stroked progress", ...arc }));
  }
  return parts;
}

/**
 * @param {Pin} pin
 * @param {number} scale Metres to a pixel.
 * @returns {SVGElement}
 */
function drawPin(pin, scale) {
  const attributes = {
    class: "pin",
    ...lookOf(pin),
    "data-state": pin.state,
    "data-elsewhere": pin.elsewhere,
    transform: `translate(${pin.at}) scale(${scale})`,
  };
  return svg("g", attributes, ...symbolOf(pin, scale));
}

/**
 * Each goes above its place, and above any earlier label that it would cover, within the sides.
 * @param {Pin[]} labels
 * @param {number} scale
 * @returns {SVGElement[]}
 */
function drawScriptLabels(labels, scale) {
  /** @type {{x: number, y: number, reach: number}[]} In pixels. */
  const taken = [];
  const viewBox = String(byId("map").getAttribute("viewBox"));
  const [left, top, width, height] = viewBox.split(" ").map(Number);
  const shown = labels.filter(({ at: [x, y] }) =>
    x >= left && x <= left + width && y >= top && y <= top + height);
  return shown.map(({ kind, at, label }) => {
    const reach = ((label.length + 2) * letterWidth) / 2;
    const middle = clamp(at[0] / scale, left / scale + reach, (left + width) / scale - reach);
    const box = { x: middle, y: at[1] / scale - labelLift, reach };
    const meets = (/** @type {typeof box} */ { x, y, reach: other }) =>
      Math.abs(x - box.x) < reach + other && Math.abs(y - box.y) < lineHeight;
    while (taken.some(meets)) box.y -= lineHeight + 1;
    taken.push(box);
    const transform = `scale(${scale}) translate(${box.x} ${box.y})`;
    return svg("g", { class: "pin", "data-kind": kind, transform }, drawLabel(label, 0));
  });
}

/**
 * @param {Shape} zone
 * @param {number} scale
 * @returns {SVGElement}
 */
function drawName({ points, label }, scale) {
  const sums = points.reduce(([east, south], [x, y]) => [east + x, south + y]);
  const middle = sums.map((sum) => sum / points.length);
  const transform = `translate(${middle}) scale(${scale})`;
  return svg("g", { class: "pin", "data-kind": "label", transform }, drawLabel(label, 0));
}

/**
 * A room's name goes across it, on several lines if need be, or else along it.
 * @param {Shape} room
 * @param {number} scale
 * @returns {SVGElement}
 */
function drawRoomName({ points: [low, , high], label }, scale) {
  const [width, height] = [0, 1].map((axis) => (high[axis] - low[axis]) / scale);
  const fits = (/** @type {string} */ text) => text.length * letterWidth <= width;
  const words = label.split(" ");
  const turned = !words.every(fits) && height > 1.5 * width;
  const lines = turned || fits(label) ? [label] : words;
  const middle = [0, 1].map((axis) => (low[axis] + high[axis]) / 2);
  const transform = `translate(${middle}) scale(${scale}) rotate(${turned ? -90 : 0})`;
  const top = (-lineHeight * (lines.length - 1)) / 2;
  const texts = lines.map((line, index) => drawLabel(line, top + index * lineHeight));
  return svg("g", { class: "pin", "data-kind": "label", transform }, ...texts);
}

/**
 * Fits the level to the page. A close-up follows the focus, as far as the level's edge.
 * @param {import("./api.js").Bounds} bounds
 * @param {import("./api.js").Point} focus
 * @param {number} zoom
 * @returns {number} Metres to a pixel.
 */
function aimCamera({ northWest, southEast }, focus, zoom) {
  const { width, height } = byId("map").getBoundingClientRect();
  const room = [width, height].map((pixels) => Math.max(pixels - 2 * margin, 1));
  const extent = [0, 1].map((axis) => southEast[axis] - northWest[axis]);
  const scale = Math.max(extent[0] / room[0], extent[1] / room[1]) / zoom;
  const corner = [width, height].map((pixels, axis) => {
    const middle = northWest[axis] + extent[axis] / 2;
    const slack = Math.max(extent[axis] - room[axis] * scale, 0) / 2;
    return clamp(focus[axis], middle - slack, middle + slack) - (pixels * scale) / 2;
  });
  byId("map").setAttribute("viewBox", [...corner, width * scale, height * scale].join(" "));
  return scale;
}

export class MapView {
  /** @param {Level} level */
  constructor(level) {
    this.level = level;
    this.fixturesDrawn = "";
    /** @type {Set<string>} */
    this.kindsSeen = new Set();
    const [[x, y], [east, south]] = [level.bounds.northWest, level.bounds.southEast];
    put("bounds", svg("rect", { x, y, width: east - x, height: south - y }));
  }

  /**
   * @param {Shot} shot
   * @param {number} zoom
   */
  draw({ floor, bounds, focus, drawing }, zoom) {
    const scale = aimCamera(bounds, focus, zoom);
    if (this.fixturesDrawn !== `${floor} ${scale}`) {
      this.fixturesDrawn = `${floor} ${scale}`;
      this.drawFixtures(this.level.floors[floor], scale);
    }
    put("moving-shapes", ...drawing.areas.map(drawArea), ...drawing.lines.map(drawLine));
    const isLabel = (/** @type {Pin} */ pin) => pin.kind === "script_label";
    const symbols = drawing.pins.filter((pin) => !isLabel(pin));
    put("moving-pins", ...symbols.map((pin) => drawPin(pin, scale)));
    put("script-labels", ...drawScriptLabels(drawing.pins.filter(isLabel), scale));
    this.explain(drawing);
  }

  /**
   * @param {Drawing} fixtures
   * @param {number} scale
   */
  drawFixtures(fixtures, scale) {
    const zones = fixtures.areas.filter((area) => area.kind === "zone");
    const rooms = fixtures.areas.filter((area) => area.kind === "room");
    const names = [
      ...zones.map((zone) => drawName(zone, scale)),
      ...rooms.map((room) => drawRoomName(room, scale)),
    ];
    put("fixed-areas", ...fixtures.areas.filter((area) => area.kind !== "room").map(drawArea));
    put("fixed-pins", ...names, ...fixtures.pins.map((pin) => drawPin(pin, scale)));
    this.explain(fixtures);
  }

  /** @param {Drawing} drawing */
  explain({ areas, lines, pins }) {
    for (const { kind, rival } of [...areas, ...lines, ...pins]) {
      this.kindsSeen.add(kind);
      if (rival) this.kindsSeen.add("rival");
    }
    for (const entry of byId("legend").querySelectorAll("[data-needs]")) {
      entry.toggleAttribute("hidden", !this.kindsSeen.has(entry.getAttribute("data-needs") || ""));
    }
  }
}

export function clearMap() {
  for (const layer of byId("map").querySelectorAll(":scope > g")) layer.replaceChildren();
}
