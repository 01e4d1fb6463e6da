// Draws the map, in metres, and keeps the legend to what has been on it.
import { byId, put, svg } from "./dom.js";

/** @typedef {import("./api.js").Drawing} Drawing */
/** @typedef {import("./api.js").Level} Level */
/** @typedef {import("./api.js").Pin} Pin */
/** @typedef {import("./api.js").Shape} Shape */
/** @typedef {import("./api.js").Shot} Shot */

const margin = 22; // pixels round the level

/**
 * @param {Shape} area
 * @returns {SVGElement}
 */
function drawArea({ kind, points, label }) {
  const tip = label ? [svg("title", {}, label)] : [];
  return svg("polygon", { class: "area", "data-kind": kind, points: points.join(" ") }, ...tip);
}

/**
 * @param {Shape} line
 * @returns {SVGElement}
 */
function drawLine({ kind, points }) {
  return svg("polyline", { class: "line", "data-kind": kind, points: points.join(" ") });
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
 * @returns {SVGElement[]}
 */
function symbolOf({ kind, yaw, label, state, progress }) {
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
    "data-kind": pin.kind,
    "data-state": pin.state,
    "data-elsewhere": pin.elsewhere,
    transform: `translate(${pin.at}) scale(${scale})`,
  };
  return svg("g", attributes, ...symbolOf(pin));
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
 * Fits the level to the page. A close-up follows the focus, as far as the level's edge.
 * @param {Level} level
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
    return Math.min(Math.max(focus[axis], middle - slack), middle + slack) - (pixels * scale) / 2;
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
    const [[x, y], [east, south]] = [level.northWest, level.southEast];
    put("bounds", svg("rect", { x, y, width: east - x, height: south - y }));
  }

  /**
   * @param {Shot} shot
   * @param {number} zoom
   */
  draw({ floor, focus, drawing }, zoom) {
    const scale = aimCamera(this.level, focus, zoom);
    if (this.fixturesDrawn !== `${floor} ${scale}`) {
      this.fixturesDrawn = `${floor} ${scale}`;
      this.drawFixtures(this.level.floors[floor], scale);
    }
    put("moving-shapes", ...drawing.areas.map(drawArea), ...drawing.lines.map(drawLine));
    put("moving-pins", ...drawing.pins.map((pin) => drawPin(pin, scale)));
    this.explain(drawing);
  }

  /**
   * @param {Drawing} fixtures
   * @param {number} scale
   */
  drawFixtures(fixtures, scale) {
    const zones = fixtures.areas.filter((area) => area.kind === "zone");
    const names = zones.map((zone) => drawName(zone, scale));
    put("fixed-areas", ...fixtures.areas.map(drawArea));
    put("fixed-pins", ...names, ...fixtures.pins.map((pin) => drawPin(pin, scale)));
    this.explain(fixtures);
  }

  /** @param {Drawing} drawing */
  explain({ areas, lines, pins }) {
    for (const { kind } of [...areas, ...lines, ...pins]) this.kindsSeen.add(kind);
    for (const entry of byId("legend").querySelectorAll("[data-needs]")) {
      entry.toggleAttribute("hidden", !this.kindsSeen.has(entry.getAttribute("data-needs") || ""));
    }
  }
}

export function clearMap() {
  for (const layer of ["fixed-areas", "moving-shapes", "fixed-pins", "moving-pins"]) put(layer);
}
