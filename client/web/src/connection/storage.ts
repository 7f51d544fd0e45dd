// JSON in the browser's storage. If a browser refuses to store, values last until the page closes.
export class JsonStorage {
  private readonly unstored = new Map<string, string>();

  constructor(private readonly area: () => Storage) {}

  /** Returns undefined if nothing readable is stored. The caller checks the value's shape. */
  read(key: string): unknown {
    try {
      return JSON.parse(this.unstored.get(key) ?? this.area().getItem(`warren.${key}`) ?? "");
    } catch {
      return undefined;
    }
  }

  /** Returns false if the value will not outlast the page. */
  write(key: string, value: unknown): boolean {
    try {
      this.area().setItem(`warren.${key}`, JSON.stringify(value));
      this.unstored.delete(key);
      return true;
    } catch {
      this.unstored.set(key, JSON.stringify(value));
      return false;
    }
  }

  remove(key: string): void {
    this.unstored.delete(key);
    try {
      this.area().removeItem(`warren.${key}`);
    } catch {
      // A browser that refuses storage has nothing to remove.
    }
  }
}

/** Shared by all the tabs of this browser, and kept for good. */
export const browserStorage = new JsonStorage(() => localStorage);
/** This tab's own. It outlasts a reload. */
export const tabStorage = new JsonStorage(() => sessionStorage);
