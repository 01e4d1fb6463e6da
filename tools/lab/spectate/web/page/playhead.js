// Where in a game this tab is, and how that moves. It behaves as terminal/playhead.cpp does.
import { ticksPerSecond } from "./api.js";

const maxSpeed = 8;
const lastTickOfAll = 2 ** 32 - 1;

export class Playhead {
  /** @param {boolean} live A live game is followed from its newest tick; a replay plays from 0. */
  constructor(live) {
    this.live = live;
    this.following = live;
    this.paused = false;
    this.position = 0;
    this.speed = 1;
    /** The ticks that there are to show, that which is on the screen, and the one before it. */
    this.span = { first: 0, last: lastTickOfAll, tick: 0, before: 0, growing: live };
  }

  get tick() {
    return Math.floor(this.position);
  }

  /** @param {number} seconds */
  advance(seconds) {
    if (!this.paused) this.position += seconds * this.speed * ticksPerSecond;
    this.position = Math.min(Math.max(this.position, this.span.first), this.span.last);
    if (this.following || (!this.paused && this.tick >= this.span.last)) this.goToEnd();
  }

  /** @param {number} tick */
  seek(tick) {
    this.position = Math.min(Math.max(tick, this.span.first), this.span.last);
    this.following = false;
  }

  /** @param {number} tick */
  pauseAt(tick) {
    this.seek(tick);
    this.paused = true;
  }

  /** @param {1 | -1} direction */
  step(direction) {
    const { before, tick } = this.span;
    const onScreen = this.tick > before && this.tick <= tick;
    const next = direction > 0 ? tick + 1 : before;
    this.pauseAt(onScreen ? next : this.tick + direction);
  }

  togglePause() {
    const { first, last, growing } = this.span;
    if (this.paused && !growing && this.tick === last) this.seek(first);
    this.paused = !this.paused;
    this.following = false;
  }

  /** @param {number} speed */
  setSpeed(speed) {
    this.speed = Math.min(Math.max(speed, 1 / maxSpeed), maxSpeed);
    if (this.speed < 1) this.following = false;
  }

  goToEnd() {
    this.position = this.span.last;
    this.following = this.live;
    this.paused = !this.live;
    if (this.live) this.speed = 1;
  }
}
