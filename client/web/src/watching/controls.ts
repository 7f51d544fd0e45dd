// What each of a watcher's keys and buttons does. The keys are those of the terminal.
import { speeds } from "./playback.ts";
import type { WatchSession } from "./watch_session.ts";

const turnsPerJump = 100;

export type Panel = "keys" | "menu" | "milestones" | "summary" | "chat" | "save";
/** The pages that the game's own view has. */
export type GamePage = "Pack" | "Level" | "Messages";

export interface Viewer {
  session: WatchSession;
  open: (panel: Panel) => void;
  show: (page: GamePage) => void;
  leave: () => void;
}

export interface Control {
  /** As KeyboardEvent.key names them. */
  keys: string[];
  meaning: string;
  run: (viewer: Viewer) => void;
}

function changeSpeed(session: WatchSession, way: number): void {
  const speed = session.playback?.speed ?? 1;
  session.setSpeed(speeds[speeds.indexOf(speed) + way] ?? speed);
}

function jump(session: WatchSession, way: number): void {
  session.goToTurn(session.shown.view.status.turn + way * turnsPerJump);
}

const control = (keys: string[], meaning: string, run: Control["run"]) => ({ keys, meaning, run });

export const controls = {
  pause: control([" ", "p"], "Pause, or play", ({ session }) => session.togglePause()),
  back: control(["ArrowLeft", "h", ","], "One step back", ({ session }) => session.step(-1)),
  on: control(["ArrowRight", "l", "."], "One step on", ({ session }) => session.step(1)),
  slower: control(["ArrowDown", "j", "-"], "Slower", ({ session }) => changeSpeed(session, -1)),
  faster: control(["ArrowUp", "k", "+", "="], "Faster", ({ session }) => changeSpeed(session, 1)),
  jumpBack: control(["PageUp", "["], "100 turns back", ({ session }) => jump(session, -1)),
  jumpOn: control(["PageDown", "]"], "100 turns on", ({ session }) => jump(session, 1)),
  levelBack: control(["<"], "Back a level", ({ session }) => session.goToLevel(-1)),
  levelOn: control([">"], "On a level", ({ session }) => session.goToLevel(1)),
  milestones: control(["m", "t"], "Go to a milestone or turn", ({ open }) => open("milestones")),
  start: control(["Home", "0"], "To the start", ({ session }) =>
    session.goTo({ case: "fromUpdate", value: 1n }),
  ),
  now: control(["End", "n"], "To now, or to the end", ({ session }) => session.goToNow()),
  nextHero: control(["c"], "Next hero", ({ session }) => session.showNextHero()),
  nextGame: control(["Tab", "g"], "Next game", ({ session }) => session.showNextGame()),
  best: control(["b"], "Follow the best game, or stop", ({ session }) =>
    session.followBest(!session.followsBest),
  ),
  pack: control(["i"], "The pack", ({ show }) => show("Pack")),
  level: control(["/", ";"], "What is on this level", ({ show }) => show("Level")),
  log: control(["P"], "Messages", ({ show }) => show("Messages")),
  chat: control(['"'], "Chat", ({ open }) => open("chat")),
  summary: control(["s"], "Summary", ({ open }) => open("summary")),
  save: control(["d"], "Save the game as a file", ({ open }) => open("save")),
  keys: control(["?"], "Keys", ({ open }) => open("keys")),
  menu: control(["Escape"], "Menu", ({ open }) => open("menu")),
  leave: control(["q"], "Stop watching", ({ leave }) => leave()),
} satisfies Record<string, Control>;

/** Returns nothing for a key that belongs to the browser, or to the control that has the focus. */
export function controlFor(event: KeyboardEvent): Control | undefined {
  const { key } = event;
  if (event.ctrlKey && key === "p") return controls.log;
  if (
    event.metaKey ||
    (event.ctrlKey !== event.altKey && key.length === 1) ||
    (event.altKey && key.length > 1)
  )
    return undefined;
  // Shift-Tab leads to the buttons, and from there Tab moves among them as on any page.
  const focus = (event.target as Element).closest("button, a, input, select");
  if (key === "Tab" && (event.shiftKey || focus)) return undefined;
  if (focus?.matches("select") || (key === " " && focus?.matches("button"))) return undefined;
  return Object.values(controls).find(({ keys }) => keys.includes(key));
}

export function keyName(key: string): string {
  return key === " " ? "Space" : key.replace("Arrow", "");
}
