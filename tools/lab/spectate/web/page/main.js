// Wires the keys, the buttons and the clock to the monitor.
import { fetchLobby, ticksPerSecond } from "./api.js";
import { byId } from "./dom.js";
import { Monitor } from "./monitor.js";
import { drawNotice } from "./panels.js";
import { tickUnder } from "./timeline.js";

const frameGap = 33; // milliseconds
const restingGap = 500; // while nothing moves, or nobody looks
const longestFrame = 0.25; // seconds; a replay does not run on in a hidden tab
const seekStride = 5 * ticksPerSecond;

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
  if (entry) act(({ playhead }) => playhead.pauseAt(Number(entry.getAttribute("data-tick"))));
  return entry !== null;
}

/** @param {KeyboardEvent} event */
function press(event) {
  // Some keyboards need AltGr for a bracket, and it arrives as Ctrl and Alt together.
  const shortcut = event.metaKey || event.ctrlKey !== event.altKey;
  if (shortcut || event.target instanceof HTMLInputElement) return;
  const control = controls.find(({ key }) => key === event.key.toLowerCase());
  if (!control) return;
  event.preventDefault();
  act(control.action);
}

/** @param {PointerEvent} pointer */
function scrub(pointer) {
  if (!byId("timeline").hasPointerCapture(pointer.pointerId)) return;
  act(({ playhead }) => playhead.seek(tickUnder(pointer, playhead.span)));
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
  byId("events").addEventListener("click", goToEvent);
  byId("timeline").addEventListener("pointermove", scrub);
  byId("timeline").addEventListener("pointerdown", (pointer) => {
    if (goToEvent(pointer)) return;
    byId("timeline").setPointerCapture(pointer.pointerId);
    scrub(pointer);
  });
  // The address names the session, so that each tab has its own, and Back works.
  window.addEventListener("hashchange", () => {
    monitor = null;
    wake();
  });
  window.addEventListener("resize", () => wake());
  byId("session-filter").addEventListener("input", () => wake());
}

/** @returns {Promise<Monitor>} */
async function openMonitor() {
  const lobby = await fetchLobby();
  const session = new URLSearchParams(location.hash.slice(1)).get("session");
  return new Monitor(lobby, session === null ? lobby.session : session);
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
