// The theme that the page is shown in: the player's choice, or else the system's light or dark.
import { Store } from "../connection/store.ts";
import { preferences } from "./preferences.ts";

export type Theme = "dark" | "light" | "colour-blind";

export const themeChoices = [
  { key: "system", title: "As the system", about: "Light or dark, as this device is set" },
  { key: "dark", title: "Dark", about: "A dungeon by torchlight" },
  { key: "light", title: "Light", about: "Dark ink on pale paper" },
  { key: "colour-blind", title: "Colour-blind", about: "Dark, with no red set against green" },
] as const;

const prefersLight = globalThis.matchMedia?.("(prefers-color-scheme: light)");

function show(name: Theme): void {
  const root = document.documentElement;
  root.dataset.theme = name;
  // A phone colours its own bars to match.
  const background = getComputedStyle(root).getPropertyValue("--bg");
  document.querySelector('meta[name="theme-color"]')?.setAttribute("content", background);
}

class ThemeStore extends Store {
  current: Theme = "dark";

  constructor() {
    super();
    preferences.subscribe(() => this.update());
    prefersLight?.addEventListener("change", () => this.update());
    this.update();
  }

  private update(): void {
    const chosen = themeChoices.find(({ key }) => key === preferences.values.theme)?.key ?? "dark";
    const system = prefersLight?.matches ? "light" : "dark";
    const before = this.current;
    this.current = chosen === "system" ? system : chosen;
    if (globalThis.document) show(this.current);
    if (this.current !== before) this.changed();
  }
}

export const theme = new ThemeStore();
