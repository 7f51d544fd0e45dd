// The outlines of the bundled pictures. They load apart from the script, so that the page starts
// sooner, and until then every picture is drawn as its letter.

/** The width and height of the grid on which outlines are drawn. */
export const iconGrid = 256;

const retryMs = 5000;

const outlines = new Map<string, string>();

class IconFile {
  private state: "absent" | "loading" | "loaded" = "absent";
  private readonly listeners = new Set<() => void>();

  constructor(private readonly name: string) {}

  /** Calls `listener` once the file has loaded, or at once if it has. Returns a way to cancel. */
  whenLoaded(listener: () => void): () => void {
    if (this.state === "loaded") listener();
    else this.listeners.add(listener);
    if (this.state === "absent") void this.load();
    return () => this.listeners.delete(listener);
  }

  private async load(): Promise<void> {
    this.state = "loading";
    try {
      const response = await fetch(this.name);
      const loaded = (await response.json()) as Record<string, string>;
      for (const [name, outline] of Object.entries(loaded)) outlines.set(name, outline);
    } catch {
      setTimeout(() => {
        this.state = "absent";
        if (this.listeners.size > 0) void this.load();
      }, retryMs);
      return;
    }
    this.state = "loaded";
    for (const listener of this.listeners) listener();
    this.listeners.clear();
  }
}

const gameIcons = new IconFile("icons.json");
/** Play needs none of these, so they are fetched only for a picture that the first file lacks. */
const achievementIcons = new IconFile("achievement_icons.json");

/** Returns SVG path data, or undefined if there is no such picture or it has not loaded yet. */
export function outlineOf(name: string): string | undefined {
  return outlines.get(name);
}

/** Calls `listener` once the map's pictures have loaded, or at once if they have. Returns a way to cancel. */
export function whenIconsLoad(listener: () => void): () => void {
  return gameIcons.whenLoaded(listener);
}

/** Calls `listener` once a picture has loaded, or is known not to be bundled. Returns a way to cancel. */
export function whenIconLoads(name: string, listener: () => void): () => void {
  let stopSecond: (() => void) | undefined;
  const stopFirst = gameIcons.whenLoaded(() => {
    if (outlines.has(name)) listener();
    else stopSecond = achievementIcons.whenLoaded(listener);
  });
  return () => {
    stopFirst();
    stopSecond?.();
  };
}
