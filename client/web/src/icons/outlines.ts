// The outlines of the bundled pictures. They load apart from the script, so that the page starts
// sooner, and until then every picture is drawn as its letter.

/** The width and height of the grid on which outlines are drawn. */
export const iconGrid = 256;

const retryMs = 5000;

let outlines: ReadonlyMap<string, string> | undefined;
let isLoading = false;
const listeners = new Set<() => void>();

async function load(): Promise<void> {
  isLoading = true;
  try {
    const response = await fetch("icons.json");
    outlines = new Map(Object.entries((await response.json()) as Record<string, string>));
  } catch {
    setTimeout(() => {
      isLoading = false;
      if (listeners.size > 0) void load();
    }, retryMs);
    return;
  }
  for (const listener of listeners) listener();
  listeners.clear();
}

/** Returns SVG path data, or undefined if there is no such picture or none has loaded yet. */
export function outlineOf(name: string): string | undefined {
  return outlines?.get(name);
}

/** Calls `listener` once the pictures have loaded, or at once if they have. Returns a way to cancel. */
export function whenIconsLoad(listener: () => void): () => void {
  if (outlines) {
    listener();
  } else {
    listeners.add(listener);
    if (!isLoading) void load();
  }
  return () => listeners.delete(listener);
}
