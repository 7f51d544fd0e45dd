// Decides which key events go to the game, and which are left to the browser.
import { isCharacter, keystrokeOf } from "../input/keys.ts";
import { stepOf } from "../input/verbs.ts";
import type { PlayController } from "./play_controller.ts";

const focusKeys = ["Tab", "Shift-Tab", "Enter", "Space"];

/** `screen` has the focus while keys are commands. */
export function onKeyDown(event: KeyboardEvent, game: PlayController, screen: HTMLElement): void {
  const key = keystrokeOf(event);
  const target = event.target instanceof HTMLElement ? event.target : screen;
  const dialog = target.closest("dialog");
  if (!key || event.isComposing || (dialog && !screen.contains(dialog))) return;
  // A phone's own keyboard sends keys too, but only to a field.
  if (!(target instanceof HTMLInputElement)) game.setTouch(false);
  const { prompt } = game.input;
  const verb = game.ui.bindings.verbOf(key);
  const take = () => {
    event.preventDefault();
    event.stopPropagation();
  };

  if (prompt && prompt.is !== "map") {
    // A key that is held down must not answer the question that it has asked.
    if (
      event.repeat &&
      prompt.is === "menu" &&
      prompt.typing !== "search" &&
      (isCharacter(key) || key.name === "Enter")
    )
      return take();
  } else if (target !== screen && target !== document.body) {
    // The focus is on a button, where these keys do what they do on any page.
    if (focusKeys.includes(key.name)) return;
    screen.focus();
    if (key.name === "Escape" && !prompt) return take();
  } else if (key.name === "Shift-Tab" && !prompt) {
    screen.querySelector("button")?.focus();
    return take();
  } else if (event.repeat && prompt && !(stepOf(verb) && prompt.display().cursor !== undefined)) {
    return take();
  }

  // The browser keeps its own shortcuts, and also reloading and the address bar while they are free.
  const isFree =
    !verb ||
    (key.name === "Ctrl-L" && verb === "redraw") ||
    (verb === "catch_up" && !game.session.mayRejoin);
  const isShortcut = /^(Ctrl-|Alt-|F\d)/.test(key.name) && key.name !== "Ctrl-D";
  if (isShortcut && isFree && prompt?.is !== "menu") return;
  if (game.press(key)) take();
}
