// What one tab is watching: it asks for frames, and has them drawn.
import { fetchFrame, fetchHistory, fetchLevel, fetchLobby, ticksPerSecond } from "./api.js";
import { byId, put } from "./dom.js";
import { MapView, clearMap } from "./map.js";
import { drawLobby, linkTo } from "./lobby.js";
import { clearPanels, drawNotice, drawPanels } from "./panels.js";
import { Playhead } from "./playhead.js";
import { Timeline, noHistory } from "./timeline.js";

const lobbyGap = 500; // milliseconds
const maxZoom = 4;

export class Monitor {
  /** @param {import("./api.js").Lobby} lobby */
  constructor(lobby) {
    this.lobby = lobby;
    this.lobbyTime = -Infinity;
    this.session = lobby.session;
    /** @type {?number} The finished game that the address names. */
    this.recalled = null;
    this.playhead = new Playhead(lobby.live);
    if (lobby.tick !== null) this.playhead.pauseAt(lobby.tick);
    /** @type {?MapView} */
    this.map = null;
    this.timeline = new Timeline();
    /** @type {?number} */
    this.floor = null;
    this.zoom = 1;
  }

  /** Turns to the session or the finished game that the page's address names. */
  followAddress() {
    const address = new URLSearchParams(location.hash.slice(1));
    const named = address.get("session");
    const session = named === null ? this.lobby.session : named;
    const game = Number(address.get("game")) || null;
    // A game that is already shown keeps its place.
    const stays = game === this.recalled && [this.session, this.title].includes(session);
    this.session = session;
    this.recalled = game;
    if (stays || !this.lobby.live) return;
    this.floor = null;
    this.playhead = new Playhead(true);
    if (game !== null) this.playhead.pauseAt(Infinity);
  }

  /**
   * @param {number} seconds Since the last time.
   * @returns {Promise<void>}
   */
  async refresh(seconds) {
    const { playhead, session, floor } = this;
    playhead.advance(seconds);
    if (playhead.following && this.recalled !== null) {
      this.recalled = null;
      history.replaceState(null, "", linkTo(session));
    }
    // Someone who has wound back is left to finish that game.
    const { shot, problem, notice } = await fetchFrame({
      session,
      floor,
      game: playhead.following ? null : this.recalled || this.game,
      tick: playhead.following ? null : playhead.tick,
    });
    if (playhead !== this.playhead) return; // the address has changed meanwhile
    if (shot) await this.show(shot);
    else this.showNothing();

    const atEnd = !shot || shot.tick === shot.last;
    const ending = (this.recalled === null && notice) || (shot ? shot.note : "");
    drawNotice(problem || (atEnd ? ending : ""), problem !== "" && atEnd);
    this.drawControls(shot);
    if (!this.lobby.live) return;
    if (performance.now() > this.lobbyTime + lobbyGap) {
      this.lobby = await fetchLobby();
      this.lobbyTime = performance.now();
    }
    drawLobby(this.lobby, session, this.recalled === null ? this.title : null, this.game);
  }

  get game() {
    return this.map ? this.map.level.game : null;
  }

  get title() {
    return this.map ? this.map.level.title : this.session;
  }

  /**
   * @param {import("./api.js").Shot} shot
   * @returns {Promise<void>}
   */
  async show(shot) {
    const { playhead } = this;
    if (!this.map || this.game !== shot.game) {
      this.map = new MapView(await fetchLevel(shot.game));
      this.timeline = new Timeline();
    }
    const { timeline } = this;
    const lag = shot.last - timeline.history.last;
    if (timeline.history === noHistory || lag > (shot.growing ? ticksPerSecond / 2 : 0)) {
      timeline.history = await fetchHistory(shot.game);
    }
    playhead.span = shot;
    playhead.advance(0);
    this.map.draw(shot, this.zoom);
    drawPanels(this.map.level, shot);
    timeline.draw(shot);
  }

  showNothing() {
    this.playhead.goToEnd();
    this.map = null;
    clearMap();
    clearPanels();
    this.timeline = new Timeline();
    this.timeline.draw({ first: 0, last: 0, tick: 0 });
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
    const ticks = this.timeline.history.marks.map(({ tick }) => tick);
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

  /** To the finished game before the one that is shown. */
  goBack() {
    const { finished } = this.lobby;
    const earlier = finished[finished.findIndex(({ game }) => game === this.game) + 1];
    if (earlier) location.hash = linkTo(this.session, earlier.game);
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
