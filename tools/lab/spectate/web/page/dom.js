// Builds elements. Text only ever enters the page as text, and never as markup.
import { ticksPerSecond } from "./api.js";

/** @typedef {Record<string, string | number | boolean>} Attributes False leaves one out. */

/**
 * @template {Element} Made
 * @param {Made} element
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 * @returns {Made}
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false) element.setAttribute(name, String(value));
  }
  element.append(...children);
  return element;
}

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 * @returns {HTMLElement}
 */
export function html(tag, attributes, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 * @returns {SVGElement}
 */
export function svg(tag, attributes, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}.`);
  return element;
}

/**
 * Touches only what differs, so that the rest keeps its focus, its selection and a click that has
 * begun on it.
 * @param {Node} parent
 * @param {Node[]} children
 */
function mend(parent, children) {
  children.forEach((child, index) => {
    const old = parent.childNodes[index];
    if (!old) parent.appendChild(child);
    else if (old.cloneNode().isEqualNode(child.cloneNode())) mend(old, [...child.childNodes]);
    else old.replaceWith(child);
  });
  while (parent.lastChild && parent.childNodes.length > children.length) parent.lastChild.remove();
}

/**
 * Makes these the children of an element.
 * @param {string} id
 * @param {(Node | string)[]} children
 */
export function put(id, ...children) {
  const shown = children.filter((child) => child !== "");
  mend(byId(id), shown.map((child) => (typeof child === "string" ? new Text(child) : child)));
}

/**
 * Minutes, seconds and tenths, as in "1:05.5".
 * @param {number} tick
 * @returns {string}
 */
export function clockTime(tick) {
  const tenths = Math.floor((tick * 10) / ticksPerSecond);
  return `${Math.floor(tenths / 600)}:${((tenths % 600) / 10).toFixed(1).padStart(4, "0")}`;
}

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
export const clamp = (value, least, most) => Math.min(Math.max(value, least), most);
