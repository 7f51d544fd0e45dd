// What the browser remembers of its player besides the preferences: the hints and lessons that have
// been shown, the names that are muted, and the keys that have been changed.
import { browserStorage } from "../connection/storage.ts";
import { Bindings, type KeyChanges } from "./bindings.ts";
import { isVerb, type Verb } from "./verbs.ts";

function stringsIn(value: unknown): string[] {
  return Array.isArray(value) ? value.filter((it) => typeof it === "string") : [];
}

/** Each change starts from what is stored, since another tab may have added to it. */
class StoredSet {
  private values: string[];

  constructor(private readonly key: string) {
    this.values = stringsIn(browserStorage.read(key));
  }

  has(value: string): boolean {
    return this.values.includes(value.toLowerCase());
  }

  set(value: string, isIn = true): void {
    const others = stringsIn(browserStorage.read(this.key)).filter(
      (it) => it !== value.toLowerCase(),
    );
    this.values = isIn ? [...others, value.toLowerCase()] : others;
    browserStorage.write(this.key, this.values);
  }

  clear(): void {
    this.values = [];
    browserStorage.remove(this.key);
  }
}

function storedKeyChanges(): KeyChanges {
  const stored = Object.entries(browserStorage.read("keys") ?? {});
  return Object.fromEntries(
    stored.filter(([verb]) => isVerb(verb)).map(([verb, keys]) => [verb, stringsIn(keys)]),
  );
}

export class Notebook {
  readonly hints = new StoredSet("hints");
  readonly lessons = new StoredSet("lessons");
  readonly muted = new StoredSet("muted");
  bindings = new Bindings(storedKeyChanges());

  /** Makes a key the verb's first key. The verb keeps its others, and no other verb keeps this one. */
  bind(verb: Verb, key: string): void {
    const changes: Record<string, readonly string[]> = {
      ...storedKeyChanges(),
      [verb]: this.bindings.keysOf(verb),
    };
    for (const [name, keys] of Object.entries(changes))
      changes[name] = [...(name === verb ? [key] : []), ...keys.filter((other) => other !== key)];
    browserStorage.write("keys", changes);
    this.bindings = new Bindings(changes);
  }

  resetKeys(): void {
    browserStorage.remove("keys");
    this.bindings = new Bindings();
  }
}
