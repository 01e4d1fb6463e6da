// The lists of a server's sessions and of the games that have finished.
import { byId, clockTime, html, put } from "./dom.js";

const mostSessionsListed = 100;
const fewSessions = 8; // more than this get a search box

/**
 * @param {string} session
 * @param {?number} game A finished game to show, before going on to the session.
 * @returns {string}
 */
export function linkTo(session, game = null) {
  return `#${new URLSearchParams({ session })}${game === null ? "" : `&game=${game}`}`;
}

/**
 * The form in which a search compares names: with no case or accents.
 * @param {string} text
 */
const folded = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toUpperCase();

/**
 * @param {string} name
 * @param {import("./api.js").Caption} facts
 * @param {string} href
 * @param {boolean} current
 * @returns {HTMLElement}
 */
function drawEntry(name, { text, tone }, href, current) {
  const link = html(
    "a",
    { href, title: name, "aria-current": current },
    html("bdi", {}, name),
    html("small", { "data-tone": tone === "plain" ? "quiet" : tone }, text),
  );
  return html("li", {}, link);
}

/**
 * @param {import("./api.js").Session} session
 * @param {boolean} current
 * @returns {HTMLElement}
 */
function drawSession({ name, mode, players, status, tick, lockstep }, current) {
  const time = status.tone === "plain" ? clockTime(tick).slice(0, -2) : status.text;
  const text = `${mode} · ${players}P · ${time}${lockstep ? " · lockstep" : ""}`;
  return drawEntry(name, { ...status, text }, linkTo(name), current);
}

/**
 * @param {import("./api.js").Lobby} lobby
 * @param {string} asked The session that this tab asks for.
 * @param {?string} shownSession
 * @param {?number} shownGame
 */
export function drawLobby({ sessions, finished }, asked, shownSession, shownGame) {
  const filter = /** @type {HTMLInputElement} */ (byId("session-filter"));
  filter.hidden = sessions.length <= fewSessions && !filter.value;
  const sought = folded(filter.value.trim());
  const found = sessions.filter(({ name }) => folded(name).includes(sought));
  const listed = found.slice(0, mostSessionsListed);
  const part = listed.length < sessions.length ? `${listed.length} of ` : "";
  put("session-count", `${part}${sessions.length}`);
  put("sessions", ...listed.map((session) => drawSession(session, session.name === shownSession)));

  const games = finished.map(({ game, name, status, tick }) => {
    const facts = { ...status, text: `${clockTime(tick).slice(0, -2)} · ${status.text}` };
    return drawEntry(name, facts, linkTo(asked, game), game === shownGame);
  });
  put("finished", ...games);
  byId("archive").hidden = games.length === 0;
}
