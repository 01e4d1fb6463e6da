// The words round the map: the heading, the sessions, Grinny's mind, the players and the events.
import { byId, clockTime, html, put } from "./dom.js";

/** @typedef {import("./api.js").Session} Session */

const mostSessionsListed = 100;
const fewSessions = 8; // more than this get a search box

/**
 * @param {import("./api.js").Fact} fact
 * @returns {HTMLElement[]}
 */
function drawFact({ label, caption, gauge }) {
  const value = html("dd", { "data-tone": caption.tone }, caption.text);
  if (gauge !== null) {
    const bar = html("span", { class: "gauge" });
    bar.style.setProperty("--share", `${100 * gauge}%`);
    value.prepend(bar);
  }
  return [html("dt", {}, label), value];
}

/**
 * @param {import("./api.js").GameEvent} event
 * @returns {HTMLElement}
 */
function drawEvent({ tick, caption }) {
  const attributes = { "data-tick": tick, title: `Go to tick ${tick}` };
  const button = html("button", attributes, html("time", {}, clockTime(tick)), caption.text);
  return html("li", { "data-tone": caption.tone }, button);
}

/**
 * @param {import("./api.js").Level} level
 * @param {import("./api.js").Shot} shot
 */
export function drawPanels(level, shot) {
  document.title = `${level.title} · NIGHT SHIFT`;
  put("title", level.title);
  put("place", `${level.mode} · ${level.name}`);
  put("objectives", shot.objectives);
  put("status", html("span", { "data-tone": shot.status.tone }, shot.status.text));
  put("why", shot.why);
  put("verdict", shot.verdict.text);
  byId("verdict").dataset.tone = shot.verdict.tone;
  put("subject", shot.subject);
  put("facts", ...shot.facts.flatMap(drawFact));
  document.body.toggleAttribute("data-staged", shot.facts.length > 0);
  document.body.toggleAttribute("data-maze", level.isMaze);
  put("grinny", ...shot.grinny.flatMap(drawFact));
  put("players", ...shot.players.flatMap(drawFact));
  put("events", ...shot.events.map(drawEvent));
}

export function clearPanels() {
  document.title = "NIGHT SHIFT";
  const ids = ["title", "place", "objectives", "status", "why", "grinny", "players", "events"];
  for (const id of [...ids, "verdict"]) put(id);
  document.body.removeAttribute("data-staged");
}

/**
 * @param {string} text Empty for none.
 * @param {boolean} lost Whether nothing more is coming, for now.
 */
export function drawNotice(text, lost) {
  put("notice", text);
  byId("notice").hidden = !text;
  byId("notice").toggleAttribute("data-lost", lost);
}

/**
 * @param {string} session
 * @returns {string}
 */
export const linkTo = (session) => `#${new URLSearchParams({ session })}`;

/**
 * @param {Session} session
 * @param {boolean} current
 * @returns {HTMLElement}
 */
function drawSession({ name, mode, players, status, tick, lockstep }, current) {
  const time = status.tone === "plain" ? clockTime(tick).slice(0, -2) : status.text;
  const facts = `${mode} · ${players}P · ${time}${lockstep ? " · lockstep" : ""}`;
  const link = html(
    "a",
    { href: linkTo(name), title: name, "aria-current": current },
    html("bdi", {}, name),
    html("small", { "data-tone": status.tone === "plain" ? "quiet" : status.tone }, facts),
  );
  return html("li", {}, link);
}

/**
 * @param {Session[]} sessions
 * @param {string} current The name of the one on the map.
 */
export function drawSessions(sessions, current) {
  const filter = /** @type {HTMLInputElement} */ (byId("session-filter"));
  filter.hidden = sessions.length <= fewSessions && !filter.value;
  const found = sessions.filter(({ name }) => name.includes(filter.value));
  const listed = found.slice(0, mostSessionsListed);
  const part = listed.length < sessions.length ? `${listed.length} of ` : "";
  put("session-count", `${part}${sessions.length}`);
  put("sessions", ...listed.map((session) => drawSession(session, session.name === current)));
}
