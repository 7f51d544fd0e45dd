// What a player can set, with the defaults. The values are kept in the browser.
import { ItemEntry_Family } from "#proto/view_pb.ts";

import { browserStorage } from "../connection/storage.ts";
import { Store } from "../connection/store.ts";

export interface PickupRules {
  readonly on: boolean;
  /** Gold is always picked up. */
  readonly families: readonly ItemEntry_Family[];
  /** Words to look for in an item's description. `never` overrides `always` and `families`. */
  readonly always: readonly string[];
  readonly never: readonly string[];
}

export interface Preferences {
  /** The role that the lobby suggests. */
  readonly role: string;
  /** The key of one of `themeChoices`. */
  readonly theme: string;
  readonly ascii: boolean;
  readonly sound: boolean;
  readonly hints: boolean;
  readonly animation: boolean;
  readonly digitsCount: boolean;
  readonly pickup: PickupRules;
}

const { POTION, SCROLL, RING, WAND, FOOD, AMULET } = ItemEntry_Family;

const defaults: Preferences = {
  role: "",
  theme: "dark",
  ascii: false,
  sound: true,
  hints: true,
  animation: !globalThis.matchMedia?.("(prefers-reduced-motion: reduce)").matches,
  digitsCount: false,
  pickup: {
    on: true,
    families: [POTION, SCROLL, RING, WAND, FOOD, AMULET],
    always: [],
    never: ["corpse"],
  },
};

// Takes from what was stored only the values that have the same shape as their defaults.
function merged<Value>(fallback: Value, stored: unknown): Value {
  if (typeof stored !== typeof fallback || stored === null) return fallback;
  if (Array.isArray(fallback)) return Array.isArray(stored) ? (stored as Value) : fallback;
  if (typeof fallback !== "object") return stored as Value;
  const fields = Object.entries(fallback as object).map(([key, value]): [string, unknown] => [
    key,
    merged(value, (stored as Record<string, unknown>)[key]),
  ]);
  return Object.fromEntries(fields) as Value;
}

class PreferenceStore extends Store {
  values = merged(defaults, browserStorage.read("preferences"));

  set(changes: Partial<Preferences>): void {
    // Another tab may have changed other values since this one read them.
    this.values = { ...merged(defaults, browserStorage.read("preferences")), ...changes };
    browserStorage.write("preferences", this.values);
    this.changed();
  }
}

export const preferences = new PreferenceStore();
