// What one tab is watching: it asks for frames, and has them drawn.
import { fetchFrame, fetchHistory, fetchLevel, fetchLobby, ticksPerSecond } from "./api.js";
import { byId, put } from "./dom.js";
import { MapView, clearMap } from "./map.js";
import { clearPanels, drawNotice, drawPanels, drawSessions, linkTo } from "./panels.js";
import { Playhead } from "./playhead.js";
import { drawHistory, drawNeedle } from "./timeline.js";

const lobbyGap = 500; // milliseconds
const maxZoom = 4;

/** @type {import("./api.js").GameHistory} */
const noHistory = { last: -1, marks: [], pressure: [] };

export class Monitor {
  /**
   * @param {import("./api.js").Lobby} lobby
   * @param {string} session
   */
  constructor(lobby, session) {
    this.lobby = lobby;
    this.lobbyTime = -Infinity;
    this.session = session;
    this.playhead = new Playhead(lobby.live);
    if (lobby.tick !== null) this.playhead.pauseAt(lobby.tick);
    /** @type {?MapView} */
    this.map = null;
    this.history = noHistory;
    /** @type {?number} */
    this.floor = null;
    this.zoom = 1;
  }

  /**
   * @param {number} seconds Since the last time.
   * @returns {Promise<void>}
   */
  async refresh(seconds) {
    const { playhead, session, floor } = this;
    playhead.advance(seconds);
    // Someone who has wound back is left to finish that game.
    const { shot, problem, notice } = await fetchFrame({
      session,
      floor,
      game: playhead.following || !this.map ? null : this.map.level.game,
      tick: playhead.following ? null : playhead.tick,
    });
    if (shot) await this.show(shot);
    else this.showNothing();

    const atEnd = !shot || shot.tick === shot.last;
    const ending = notice || (shot ? shot.note : "");
    drawNotice(problem || (atEnd ? ending : ""), problem !== "" && atEnd);
    this.drawControls(shot);
    if (!this.lobby.live) return;
    if (performance.now() > this.lobbyTime + lobbyGap) {
      this.lobby = await fetchLobby();
      this.lobbyTime = performance.now();
    }
    drawSessions(this.lobby.sessions, this.title);
  }

  get title() {
    return this.map ? this.map.level.title : this.session;
  }

  /**
   * @param {import("./api.js").Shot} shot
   * @returns {Promise<void>}
   */
  async show(shot) {
    if (!this.map || this.map.level.game !== shot.game) {
      this.map = new MapView(await fetchLevel(shot.game));
      this.history = noHistory;
    }
    const lag = shot.last - this.history.last;
    if (this.history === noHistory || lag > (shot.growing ? ticksPerSecond / 2 : 0)) {
      this.history = await fetchHistory(shot.game);
      drawHistory(this.history, shot);
    }
    this.playhead.span = shot;
    this.playhead.advance(0);
    this.map.draw(shot, this.zoom);
    drawPanels(this.map.level, shot);
    drawNeedle(shot.tick, shot);
  }

  showNothing() {
    this.playhead.goToEnd();
    this.map = null;
    clearMap();
    clearPanels();
    drawHistory(noHistory, { first: 0, last: 0 });
    drawNeedle(0, { first: 0, last: 0 });
  }

  /** @param {?import("./api.js").Shot} shot */
  drawControls(shot) {
    const { following, paused, speed, live } = this.playhead;
    const onAir = following && shot !== null && shot.growing;
    const playback = paused ? "PAUSED" : `PLAY ×${speed}`;
    const present = onAir ? "LIVE" : "ENDED";
    const transport = following ? present : playback;
    put("transport", shot ? transport : "");
    byId("transport").toggleAttribute("data-live", onAir);
    document.body.toggleAttribute("data-game", shot !== null);
    byId("pause").setAttribute("aria-pressed", String(paused));
    byId("go-live").setAttribute("aria-pressed", String(following));
    byId("go-live").hidden = byId("lobby").hidden = !live;
    const speeds = /** @type {HTMLSelectElement} */ (byId("speed"));
    if (Number(speeds.value) !== speed) speeds.value = String(speed);

    const floors = this.map ? this.map.level.floors.length : 1;
    byId("floor").hidden = floors === 1;
    const choice = this.floor === null ? " auto" : "";
    if (shot) put("floor", `Floor ${shot.floor + 1}/${floors}${choice}`);
    put("zoom", `Zoom ×${this.zoom}`);
  }

  /** @param {1 | -1} direction */
  seekMark(direction) {
    const ticks = this.history.marks.map(({ tick }) => tick);
    const ahead = ticks.filter((tick) => Math.sign(tick - this.playhead.tick) === direction);
    if (ahead.length > 0) this.playhead.pauseAt(ahead[direction > 0 ? 0 : ahead.length - 1]);
  }

  /** @param {1 | -1} direction */
  changeSession(direction) {
    const names = this.lobby.sessions.map(({ name }) => name);
    if (names.length === 0) return;
    const next = (names.indexOf(this.title) + direction + names.length) % names.length;
    location.hash = linkTo(names[next]);
  }

  /** Through each floor, and then back to following the player. */
  changeFloor() {
    const next = this.floor === null ? 0 : this.floor + 1;
    this.floor = this.map && next < this.map.level.floors.length ? next : null;
  }

  changeZoom() {
    this.zoom = this.zoom === maxZoom ? 1 : 2 * this.zoom;
  }
}
