// What the host calls this server. The browser keeps it, so that a page opens under the right name.
import { browserStorage } from "./storage.ts";
import { Store } from "./store.ts";

class ServerName extends Store {
  private readonly stored = browserStorage.read("serverName");
  /** Empty if the host has given it none. */
  given = typeof this.stored === "string" ? this.stored : "";

  get shown(): string {
    return this.given || "Warren";
  }

  set(name: string): void {
    if (name === this.given) return;
    this.given = name;
    browserStorage.write("serverName", name);
    this.changed();
  }
}

export const serverName = new ServerName();
