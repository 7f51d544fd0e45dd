// The viewer for one game. The server draws the screen, so this file only sends input and shows the
// cells that come back (page.proto).
import { byId, element, showError } from "./dom.js";

/**
 * @typedef {{text: string, columns: number, look: string}} Run
 * @typedef {{height: number, rows: {y: number, runs: Run[]}[], recording: string, focus: number,
 *   farewell?: string}} Update
 */

const lineHeight = 1.15;
const reconnectMs = 2000;
const namedKeys = /^(Arrow.*|Page.*|Home|End|Enter|Escape|Backspace)$/;

// Picks the font size, and returns the screen's size in cells. The font is the largest that leaves
// room for the side panel or, if that would be too small to read, the largest that fits the map
// alone. When zoomed in, the screen may be twice as wide as the window, and scrolls sideways.
function fitScreen() {
  const screen = byId("screen");
  screen.style.fontSize = "100px";
  screen.style.width = "1ch";
  const aspect = screen.getBoundingClientRect().width / 100;
  const { clientWidth, clientHeight: height, classList } = byId("stage");
  const width = classList.contains("zoomed") ? 2 * clientWidth : clientWidth;
  const fitting = (/** @type {number} */ columns, /** @type {number} */ rows) =>
    Math.min(width / (columns * aspect), height / (rows * lineHeight));
  const pixels = Math.min(20, fitting(108, 27) >= 12 ? fitting(108, 27) : fitting(80, 24));
  const x = Math.min(126, Math.floor(width / (pixels * aspect) + 0.01));
  screen.style.fontSize = `${pixels}px`;
  screen.style.width = `${x}ch`;
  return { x, y: Math.floor(height / (pixels * lineHeight) + 0.01) };
}

/** @param {Run} run */
function cellsOf(run) {
  const cells = element("span", run.look, run.look.includes("reverse") ? element("span", "", run.text) : run.text);
  cells.style.width = `${run.columns}ch`;
  return cells;
}

/** @param {Update} update */
function draw(update) {
  const screen = byId("screen");
  while (screen.children.length < update.height) screen.append(element("div", ""));
  while (screen.children.length > update.height) screen.children[update.height].remove();
  for (const row of update.rows) screen.children[row.y].replaceChildren(...row.runs.map(cellsOf));
  showLinks(update.recording);
  if (screen.dataset.focus !== String(update.focus)) {
    screen.dataset.focus = String(update.focus);
    scrollToHero();
  }
}

function scrollToHero() {
  const stage = byId("stage");
  stage.scrollLeft = (stage.scrollWidth * Number(byId("screen").dataset.focus)) / 80 - stage.clientWidth / 2;
}

/** @param {string} recording The id of the recording being shown, or empty to hide the links. */
function showLinks(recording) {
  byId("link").setAttribute("href", `#/game/${recording}`);
  byId("download").setAttribute("href", `games/${recording}.warren`);
  byId("link").hidden = byId("download").hidden = recording === "";
}

/**
 * @param {(input: object) => void} send
 * @param {AbortSignal} signal
 */
function listen(send, signal) {
  let size = fitScreen();
  const observer = new ResizeObserver(() => send({ size: (size = fitScreen()) }));
  observer.observe(byId("stage"));
  signal.addEventListener("abort", () => observer.disconnect());

  // Tab is left to the browser, as are the keys that work a button which has the focus.
  document.addEventListener("keydown", (event) => {
    const { key } = event;
    if (event.ctrlKey && key === "p") {
      event.preventDefault();
      return send({ key: "Messages" });
    }
    const focus = document.activeElement;
    const isForFocus = focus instanceof HTMLSelectElement || (focus !== document.body && ["Enter", " "].includes(key));
    const isShortcut = event.metaKey || event.ctrlKey !== event.altKey;
    if (isForFocus || isShortcut || ([...key].length > 1 && !namedKeys.test(key))) return;
    event.preventDefault();
    send({ key });
  }, { signal });

  byId("screen").addEventListener("click", (event) => {
    const screen = byId("screen");
    const { left, top, width, height } = screen.getBoundingClientRect();
    const x = Math.floor((size.x * (event.clientX - left)) / width);
    send({ click: { x, y: Math.floor((screen.children.length * (event.clientY - top)) / height) } });
  }, { signal });

  byId("controls").addEventListener("click", ({ target, detail }) => {
    if (!(target instanceof HTMLButtonElement)) return;
    if (detail > 0) target.blur();
    if (target.dataset.key) return send({ key: target.dataset.key });
    if (target.id === "zoom") {
      byId("stage").classList.toggle("zoomed");
      send({ size: (size = fitScreen()) });
      return scrollToHero();
    }
    const turn = (window.prompt("Go to turn:") || "").trim();
    if (/^\d{1,9}$/.test(turn)) ["Escape", "t", ...turn, "Enter"].forEach((key) => send({ key }));
  }, { signal });
}

/**
 * Shows a game or a replay until `signal` is aborted.
 * @param {{recording: string, replay: boolean}} open
 * @param {AbortSignal} signal
 */
export function showGame(open, signal) {
  /** @type {WebSocket} */
  let socket;
  let isOver = false;
  const send = (/** @type {object} */ input) => {
    if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(input));
  };
  const onUpdate = (/** @type {Update} */ update) => {
    isOver = update.farewell !== undefined;
    showError(update.farewell || "");
    if (!isOver) draw(update);
    if (update.farewell === "") location.hash = "#/";
  };
  const connect = () => {
    if (signal.aborted) return;
    // The URL is relative to the page, so that it works under any path that a proxy adds.
    socket = new WebSocket(new URL("screen", location.href).href.replace(/^http/, "ws"));
    socket.addEventListener("open", () => send({ open, size: fitScreen() }), { signal });
    socket.addEventListener("message", ({ data }) => onUpdate(JSON.parse(data)), { signal });
    socket.addEventListener("close", () => {
      if (isOver) return;
      showError("Contact lost. Reconnecting...");
      setTimeout(connect, reconnectMs);
    }, { signal });
  };

  byId("screen").replaceChildren();
  connect();
  listen(send, signal);
  signal.addEventListener("abort", () => {
    socket.close();
    showLinks("");
  });
}
