// Wires the keys, the buttons and the clock to the monitor.
import { fetchLobby, ticksPerSecond } from "./api.js";
import { byId } from "./dom.js";
import { Monitor } from "./monitor.js";
import { drawNotice } from "./panels.js";

const frameGap = 33; // milliseconds
const restingGap = 500; // while nothing moves, or nobody looks
const longestFrame = 0.25; // seconds; a replay does not run on in a hidden tab
const seekStride = 5 * ticksPerSecond;
const wheelNotch = 120; // pixels of a wheel's turn that double the timeline's zoom

/** @type {?Monitor} */
let monitor = null;
/** Ends the wait for the next frame. */
let wake = () => {};

/** @typedef {(monitor: Monitor) => void} Action */

/** @type {{key: string, button?: string, action: Action}[]} */
const controls = [
  { key: " ", button: "pause", action: ({ playhead }) => playhead.togglePause() },
  { key: "arrowleft", action: ({ playhead }) => playhead.seek(playhead.tick - seekStride) },
  { key: "arrowright", action: ({ playhead }) => playhead.seek(playhead.tick + seekStride) },
  { key: "home", action: ({ playhead }) => playhead.seek(0) },
  { key: "end", button: "go-live", action: ({ playhead }) => playhead.goToEnd() },
  { key: "arrowup", action: ({ playhead }) => playhead.setSpeed(playhead.speed * 2) },
  { key: "arrowdown", action: ({ playhead }) => playhead.setSpeed(playhead.speed / 2) },
  { key: ",", button: "step-back", action: ({ playhead }) => playhead.step(-1) },
  { key: ".", button: "step-on", action: ({ playhead }) => playhead.step(1) },
  { key: "[", button: "previous-mark", action: (shown) => shown.seekMark(-1) },
  { key: "]", button: "next-mark", action: (shown) => shown.seekMark(1) },
  { key: "p", action: (shown) => shown.changeSession(-1) },
  { key: "n", action: (shown) => shown.changeSession(1) },
  { key: "b", action: (shown) => shown.goBack() },
  { key: "+", button: "time-in", action: ({ timeline }) => timeline.zoom(2) },
  { key: "=", action: ({ timeline }) => timeline.zoom(2) },
  { key: "-", button: "time-out", action: ({ timeline }) => timeline.zoom(1 / 2) },
  { key: "f", button: "floor", action: (shown) => shown.changeFloor() },
  { key: "z", button: "zoom", action: (shown) => shown.changeZoom() },
];

/** @param {Action} action */
function act(action) {
  if (monitor) action(monitor);
  wake();
}

/**
 * @param {Event} event
 * @returns {boolean} Whether it was on an event of the game's, to which it has then gone.
 */
function goToEvent({ target }) {
  const entry = target instanceof Element ? target.closest("[data-tick]") : null;
  if (!entry) return false;
  const [tick, span] = ["data-tick", "data-span"].map((name) => Number(entry.getAttribute(name)));
  act(({ playhead, timeline }) => {
    playhead.pauseAt(tick);
    if (span > 0) timeline.open(tick, span);
  });
  return true;
}

/**
 * @param {KeyboardEvent} event
 * @returns {boolean} Whether the control that has the focus has a use for the key.
 */
function isForControl({ target, key }) {
  if (!(target instanceof Element)) return false;
  if (target.matches("select")) return /^( |Arrow.*|Home|End)$/.test(key);
  return target.matches(key === " " ? "input, button, summary" : "input");
}

/** @param {KeyboardEvent} event */
function press(event) {
  // Some keyboards need AltGr for a bracket, and it arrives as Ctrl and Alt together.
  const shortcut = event.metaKey || event.ctrlKey !== event.altKey;
  if (shortcut || isForControl(event)) return;
  const control = controls.find(({ key }) => key === event.key.toLowerCase());
  if (!control) return;
  event.preventDefault();
  act(control.action);
}

/** @param {PointerEvent} pointer */
function scrub(pointer) {
  if (!byId("timeline").hasPointerCapture(pointer.pointerId)) return;
  act(({ playhead, timeline }) => playhead.seek(timeline.tickUnder(pointer)));
}

/** @param {WheelEvent} wheel */
function turnWheel(wheel) {
  wheel.preventDefault();
  const across = wheel.deltaX || (wheel.shiftKey ? wheel.deltaY : 0);
  const width = byId("timeline").clientWidth;
  act(({ timeline }) => {
    if (Math.abs(across) >= Math.abs(wheel.deltaY)) timeline.pan(across / width);
    else timeline.zoom(2 ** (-wheel.deltaY / wheelNotch), timeline.tickUnder(wheel));
  });
}

function listen() {
  document.addEventListener("keydown", press);
  for (const { button, action } of controls) {
    if (button) byId(button).addEventListener("click", () => act(action));
  }
  const speeds = /** @type {HTMLSelectElement} */ (byId("speed"));
  speeds.addEventListener("change", () => {
    act(({ playhead }) => playhead.setSpeed(Number(speeds.value)));
  });
  byId("events").addEventListener("click", (click) => {
    // The list changes under the focus, and Space should then play.
    if (goToEvent(click)) byId("timeline").focus();
  });
  byId("timeline").addEventListener("wheel", turnWheel, { passive: false });
  byId("timeline").addEventListener("pointermove", scrub);
  byId("timeline").addEventListener("pointerdown", (pointer) => {
    if (goToEvent(pointer)) return;
    byId("timeline").setPointerCapture(pointer.pointerId);
    scrub(pointer);
  });
  // The address names the session, so that each tab has its own, and Back works.
  window.addEventListener("hashchange", () => act((shown) => shown.followAddress()));
  window.addEventListener("resize", () => wake());
  byId("session-filter").addEventListener("input", () => wake());
}

/** @returns {Promise<Monitor>} */
async function openMonitor() {
  const opened = new Monitor(await fetchLobby());
  opened.followAddress();
  return opened;
}

/**
 * One request is out at a time. A stream would hold one of the six connections that a browser
 * shares among all its tabs.
 * @returns {Promise<never>}
 */
async function run() {
  let before = performance.now();
  let resting = true;
  for (;;) {
    const woken = new Promise((resolve) => (wake = () => resolve(null)));
    const now = performance.now();
    try {
      const shown = (monitor = monitor || (await openMonitor()));
      await shown.refresh(resting ? 0 : Math.min((now - before) / 1000, longestFrame));
      resting = shown.playhead.paused || document.hidden;
    } catch (error) {
      drawNotice(error instanceof Error ? error.message : String(error), true);
      // What answers next may be another program, with other games.
      monitor = null;
      resting = true;
    }
    before = now;
    const gap = now + (resting ? restingGap : frameGap) - performance.now();
    await Promise.race([woken, new Promise((resolve) => setTimeout(resolve, gap))]);
  }
}

listen();
run();
