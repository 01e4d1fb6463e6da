// The words round the map: the heading, Grinny's mind, the players and the events.
import { byId, clockTime, html, put } from "./dom.js";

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
  byId("why").dataset.label = shot.whyLabel;
  put("error", shot.error);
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
  for (const id of [...ids, "verdict", "error"]) put(id);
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
