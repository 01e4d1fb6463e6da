// What the page asks nightshift-lab for. answers.cpp writes these.

/** @typedef {[number, number]} Point East and south, in metres. */
/** @typedef {"quiet" | "plain" | "good" | "danger" | "error" | "death"} Tone */
/** @typedef {{text: string, tone: Tone}} Caption */
/** @typedef {{label: string, caption: Caption, gauge: ?number}} Fact */
/** @typedef {{tick: number, caption: Caption}} GameEvent */
/** @typedef {{northWest: Point, southEast: Point}} Bounds */
/** @typedef {{areas: Shape[], lines: Shape[], pins: Pin[]}} Drawing */

/**
 * @typedef {object} Shape
 * @property {string} kind
 * @property {Point[]} points
 * @property {string} label
 * @property {number} strength It fades from 1 to 0.
 * @property {boolean} rival It is the second duellist's.
 */

/**
 * @typedef {object} Pin
 * @property {string} kind
 * @property {Point} at
 * @property {number} yaw
 * @property {string} label
 * @property {string} state
 * @property {number} progress From 0 to 1.
 * @property {boolean} elsewhere On another floor, or in the ducts.
 * @property {number} strength
 * @property {boolean} rival
 */

/**
 * @typedef {object} Session
 * @property {string} name
 * @property {string} mode
 * @property {number} players
 * @property {Caption} status
 * @property {number} tick
 * @property {boolean} lockstep
 */

/** @typedef {{game: number, name: string, status: Caption, tick: number}} FinishedGame */

/**
 * @typedef {object} Lobby
 * @property {boolean} live False for a replay.
 * @property {string} session As the command line gave it.
 * @property {?number} tick Likewise.
 * @property {Session[]} sessions
 * @property {FinishedGame[]} finished From the newest.
 */

/**
 * One tick of one game.
 * @typedef {object} Shot
 * @property {number} game
 * @property {number} first The first tick that can be shown.
 * @property {number} last
 * @property {boolean} growing The game is still being played.
 * @property {string} note Why it stops short of an ending.
 * @property {number} tick
 * @property {number} before The tick of the previous view: a server does not send them all.
 * @property {number} floor
 * @property {Bounds} bounds Of the part of the level that is in play.
 * @property {Point} focus
 * @property {Drawing} drawing
 * @property {Caption} status
 * @property {string} objectives
 * @property {string} why
 * @property {string} whyLabel Says if it is an earlier reason, or not the author's.
 * @property {string} error Of the author's script, while a fallback drives Grinny.
 * @property {Caption} verdict On a round, while that is shown.
 * @property {string} subject What the facts are about.
 * @property {Fact[]} facts None in a mode with no stages.
 * @property {Fact[]} grinny
 * @property {Fact[]} players
 * @property {GameEvent[]} events The latest, from the newest.
 */

/**
 * @typedef {object} Frame
 * @property {string} problem Why the server cannot be reached.
 * @property {string} notice Why the session has no game.
 * @property {?Shot} shot
 */

/**
 * @typedef {object} Level
 * @property {number} game
 * @property {string} title
 * @property {string} mode
 * @property {string} name
 * @property {Bounds} bounds
 * @property {boolean} isMaze
 * @property {Drawing[]} floors
 */

/**
 * @typedef {object} GameHistory
 * @property {number} last
 * @property {GameEvent[]} marks
 * @property {[number, number][]} pressure Ticks, and the pressure on each.
 */

export const ticksPerSecond = 60;

/**
 * Throws an Error whose message is a sentence for the user.
 * @template Answer
 * @param {string} path
 * @param {Record<string, string | number | null>} query Nulls are left out.
 * @returns {Promise<Answer>}
 */
async function ask(path, query) {
  const search = new URLSearchParams();
  for (const [name, value] of Object.entries(query)) {
    if (value !== null) search.set(name, String(value));
  }
  const response = await fetch(`${path}?${search}`).catch(() => {
    throw new Error("nightshift-lab watch is no longer running.");
  });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

/** @returns {Promise<Lobby>} */
export const fetchLobby = () => ask("lobby", {});

/**
 * Nulls ask for the session's newest game, its last tick and the player's floor.
 * @param {{session: string, game: ?number, tick: ?number, floor: ?number}} query
 * @returns {Promise<Frame>}
 */
export const fetchFrame = (query) => ask("frame", query);

/**
 * @param {number} game
 * @returns {Promise<Level>}
 */
export const fetchLevel = (game) => ask("level", { game });

/**
 * @param {number} game
 * @returns {Promise<GameHistory>}
 */
export const fetchHistory = (game) => ask("history", { game });
