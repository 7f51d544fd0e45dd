// The links that the terminal shows, opened in a browser.
import { test } from "node:test";

import { enterDungeon, openPage, phone } from "./support/browser.ts";
import { Server } from "./support/server.ts";
import { TmuxTerminal } from "./support/tmux_terminal.ts";

/** Waits for a link, which may go on over the next row. */
async function linkOn(terminal: TmuxTerminal, route: string): Promise<string> {
  const pattern = new RegExp(`http:\\S+#/${route}/\\S+(\\n\\S+)*(?=\\n\\n)`);
  await terminal.shows(pattern);
  return pattern.exec(terminal.screen)![0].replaceAll("\n", "");
}

test("a phone joins by a terminal's invite, and then takes that terminal's name", async (t) => {
  const server = await Server.start(t);
  const terminal = new TmuxTerminal(t, ["play", server.address, "--name", "Zoë"]);
  await terminal.shows(/New game/);
  terminal.type("np\r\r");
  await terminal.shows(/Who will you be/);
  terminal.press("Enter");
  const page = await openPage(t, await linkOn(terminal, "join"), phone);
  await enterDungeon(page, "Bo");
  terminal.press("Enter");
  await terminal.shows(/Bo \d+\/\d+/);

  terminal.type("#lobby\r");
  await terminal.shows(/Another device/);
  terminal.type("ds");
  const other = await openPage(t, await linkOn(terminal, "name"), phone);
  await other.getByRole("button", { name: "Sign in" }).click();
  await other.getByRole("link", { name: "Your name: Zoë" }).waitFor();
});
