// Gives a browser's key events the names that the terminal uses, such as "a", "Ctrl-G" and "Shift-Up".

export interface Keystroke {
  readonly name: string;
  /** A digit of the number pad always moves, even while digits count. */
  readonly isOnNumberPad?: boolean;
}

export type KeyEvent = Pick<
  KeyboardEvent,
  "key" | "code" | "shiftKey" | "ctrlKey" | "altKey" | "metaKey"
>;

const arrows = new Map([
  ["ArrowUp", "Up"],
  ["ArrowRight", "Right"],
  ["ArrowDown", "Down"],
  ["ArrowLeft", "Left"],
  ["PageUp", "PageUp"],
  ["PageDown", "PageDown"],
  ["Home", "Home"],
  ["End", "End"],
  ["Tab", "Tab"],
]);

const namedKeys = /^(Enter|Escape|Backspace|Insert|Delete|F\d\d?)$/;

/** Returns nothing for a modifier, a dead key, or a shortcut of the system. */
export function keystrokeOf(event: KeyEvent): Keystroke | undefined {
  const name = event.metaKey ? undefined : nameOf(event);
  return name === undefined ? undefined : { name, isOnNumberPad: event.code.startsWith("Numpad") };
}

function nameOf({ key, code, shiftKey, ctrlKey, altKey }: KeyEvent): string | undefined {
  const isLetter = /^[a-z]$/i.test(key);
  // AltGr, which Windows reports as Ctrl with Alt, and a Mac's Option key type symbols such as @.
  if (altKey && !isLetter && /^[!-~]$/.test(key)) return key;
  if (ctrlKey || altKey) {
    // On a Mac, Option changes the character, so the key's place has to say which letter it is.
    const letter = isLetter ? key : /^Key([A-Z])$/.exec(code)?.[1];
    if (letter === undefined || shiftKey || (ctrlKey && altKey)) return undefined;
    return ctrlKey ? `Ctrl-${letter.toUpperCase()}` : `Alt-${letter.toLowerCase()}`;
  }
  const arrow = arrows.get(key);
  if (arrow !== undefined) return shiftKey ? `Shift-${arrow}` : arrow;
  if (key === " ") return "Space";
  if (key === "Clear") return "Centre";
  return /^.$/u.test(key) || namedKeys.test(key) ? key : undefined;
}

export function isDigit(key: Keystroke): boolean {
  return /^\d$/.test(key.name);
}

export function isCharacter(key: Keystroke): boolean {
  return /^.$/u.test(key.name);
}
