// Which key gives which verb: the defaults, and the player's own changes.
import type { Keystroke } from "./keys.ts";
import { allVerbs, type Verb, verbs } from "./verbs.ts";

export type KeyChanges = Readonly<Partial<Record<Verb, readonly string[]>>>;

/** A browser never passes these to a page. */
const reservedKeys = ["Ctrl-N", "Ctrl-T", "Ctrl-W"];
/** What a verb has in place of a reserved key. */
const substitutes: KeyChanges = { accept: ["Alt-t"] };

export class Bindings {
  private readonly verbByKey = new Map<string, Verb>();

  /** A verb's new keys replace its default keys, and are taken from any other verb that had them. */
  constructor(changes: KeyChanges = {}) {
    for (const verb of allVerbs) {
      if (changes[verb]) continue;
      for (const key of [...verbs[verb].keys, ...(substitutes[verb] ?? [])]) {
        if (!reservedKeys.includes(key)) this.verbByKey.set(key, verb);
      }
    }
    for (const verb of allVerbs) {
      for (const key of changes[verb] ?? []) this.verbByKey.set(key, verb);
    }
  }

  verbOf(key: Keystroke): Verb | undefined {
    return this.verbByKey.get(key.name);
  }

  keysOf(verb: Verb): string[] {
    return [...this.verbByKey].filter(([, bound]) => bound === verb).map(([key]) => key);
  }

  /** Returns the verb's first key, or a name such as "#quit" if it has none. */
  keyOf(verb: Verb): string {
    return this.keysOf(verb)[0] ?? `#${verb}`;
  }
}

/** Shift-Tab leads to the buttons, and Escape closes things, so neither can be given to a verb. */
export function isBindable(key: Keystroke): boolean {
  return !["Escape", "Shift-Tab", ...reservedKeys].includes(key.name);
}
