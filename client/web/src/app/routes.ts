// What the part of the address after its # asks for, and moving from one such route to another.
import { Store } from "../connection/store.ts";

/** `#/scores/solo/short` is the page "scores" with two parts. */
export interface Route {
  readonly page: string;
  readonly parts: readonly string[];
}

function decoded(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

export function readRoute(hash: string): Route {
  const [, page = "", ...parts] = hash.split("/").map(decoded);
  return { page, parts };
}

export function href(...parts: string[]): string {
  return `#/${parts.map(encodeURIComponent).join("/")}`;
}

export class Router extends Store {
  route!: Route;
  /** Rises whenever the user goes somewhere, even to the same page. */
  visit = 0;

  /** `rewrite` may return another address to stand in for one, so that no secret stays in sight. */
  constructor(private readonly rewrite: (route: Route) => string | undefined) {
    super();
    addEventListener("hashchange", () => this.arrive());
    this.arrive();
  }

  go(hash: string): void {
    history.pushState(null, "", hash);
    this.arrive();
  }

  /** Goes somewhere, and leaves the present page out of the history. */
  replace(hash: string): void {
    history.replaceState(null, "", hash);
    this.arrive();
  }

  private arrive(): void {
    const other = this.rewrite(readRoute(location.hash));
    if (other) history.replaceState(null, "", other);
    this.route = readRoute(location.hash);
    ++this.visit;
    this.changed();
  }
}
