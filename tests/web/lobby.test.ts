// The ways from the lobby into a game, and the ways of a name from one device to another.
import assert from "node:assert/strict";
import test from "node:test";

import { Charter_Kind } from "#proto/party_pb.ts";

import {
  enterDungeon,
  giveUp,
  inviteTo,
  openPage,
  phone,
  screenshot,
  startSite,
} from "./support/browser.ts";
import { eventually, runWarren, tempHome } from "./support/process.ts";
import { TerminalPlayer } from "./support/terminal_player.ts";
import { WireTap } from "./support/wire_tap.ts";

const markup = "<img src=x onerror=alert(1)><b>bold</b>";

test("the lobby", async (t) => {
  const { server, proxy, url } = await startSite(t);
  const bo = new TerminalPlayer(t, server, "Bo");
  const { charter } = await bo.play({ world: "Höhle", kind: "PRIVATE" });

  await t.test("takes a friend from a link to the dungeon in three taps", async (t) => {
    const page = await openPage(t, inviteTo(url, "Höhle", charter!.invite), phone);
    await page.getByLabel("Your name").tap();
    assert(!page.url().includes(charter!.invite));
    await page.keyboard.type("Cy");
    await page.getByText("Wizard", { exact: true }).tap();
    await screenshot(page, "invite-phone");
    await page.getByRole("button", { name: "Play", exact: true }).tap();
    const cy = await eventually(() => bo.view.companions[0]);
    assert.deepEqual([cy.name, cy.role], ["Cy", "wizard"]);
    assert.deepEqual(
      proxy.requests.filter((path) => path.includes(charter!.invite)),
      [],
    );

    await page.locator(".playing[data-seated=true]").waitFor();
    bo.send({ say: { text: markup } });
    await page.getByText(markup).first().waitFor();
    assert.equal(await page.locator("img[src=x], b:text-is('bold')").count(), 0);
    const loaded = await page.evaluate(() =>
      performance.getEntriesByType("resource").map((it) => it.name),
    );
    assert.deepEqual(
      loaded.filter((name) => !name.startsWith(url)),
      [],
    );
  });

  await t.test(
    "says what is wrong with a name or an invite, and keeps what was typed",
    async (t) => {
      const page = await openPage(t, inviteTo(url, "Höhle", "0".repeat(12)));
      const tryName = async (name: string, problem: RegExp) => {
        await page.getByLabel("Your name").fill(name);
        await page.keyboard.press("Enter");
        await page.getByRole("alert").getByText(problem).waitFor();
        assert.equal(await page.getByLabel("Your name").inputValue(), name);
      };
      await tryName(markup, /^A name /);
      await tryName("bo", /That name is taken/);
      await tryName("Di", /invite/);
      await page.goto(`${url}#/join/localhost/caves/abc`);
      await page.getByText("That is not a whole invite").waitFor();
      await page.goto(`${url}#/play/${encodeURIComponent(markup)}`);
      await page.getByRole("heading", { name: `Join ${markup}` }).waitFor();
      assert.equal(await page.locator("img").count(), 0);
    },
  );

  await t.test("founds a world as chosen, and offers to continue it", async (t) => {
    const page = await openPage(t, url);
    const tap = new WireTap(page);
    await page.getByRole("link", { name: /^New game/ }).click();
    await page.getByRole("radio", { name: /^Open/ }).check();
    await page.getByRole("radio", { name: /^Classic/ }).check();
    await page.getByText("Challenges, bots and seed").click();
    await page.getByRole("checkbox", { name: /^Famine/ }).check();
    await page.getByLabel("Bot 2").selectOption("healer");
    await enterDungeon(page, "Eve", "rogue");
    const { kind } = await eventually(() => tap.messages.find((it) => it.kind.case === "playing"));
    assert(kind.case === "playing");
    const made = kind.value.charter!;
    assert.deepEqual(
      [made.kind, made.quest, made.challenges],
      [Charter_Kind.OPEN, "classic", ["famine"]],
    );
    await eventually(
      () => tap.view.status.role === "rogue" && tap.view.companions[0]?.role === "healer",
    );

    await page.goBack();
    await page.getByRole("heading", { name: "Continue" }).waitFor();
    await screenshot(page, "home");
    await page.getByRole("link", { name: /Classic quest: Famine/ }).click();
    await page.locator(".playing[data-seated=true]").waitFor();

    await page.goto(`${url}#/daily`);
    await enterDungeon(page, "Eve");
    await eventually(() =>
      tap.messages.some(
        ({ kind }) => kind.case === "playing" && kind.value.charter?.kind === Charter_Kind.DAILY,
      ),
    );
  });

  await t.test(
    "starts again after an ending, and tells of the ending after a reload",
    async (t) => {
      const page = await openPage(t, `${url}#/new`);
      const tap = new WireTap(page);
      await page.reload();
      await enterDungeon(page, "Gus", "ranger");
      await giveUp(page);
      await page.getByRole("button", { name: /again/i }).click();
      await eventually(() => tap.count("playing") === 2 && tap.view.status.hp > 0);
      assert.equal(tap.view.status.role, "ranger");
      await giveUp(page);
      await page.reload();
      await page
        .getByRole("alert")
        .getByText(/gave up/i)
        .waitFor();
    },
  );

  await t.test("moves a name between a terminal and browsers, in every way", async (t) => {
    const login = (words: string[], input?: string) =>
      runWarren(tempHome(), ["login", server.address, "--name", "Bo", ...words], input);
    const printed = await runWarren(bo.home, ["code", server.address, "--name", "Bo"]);
    const [code] = /\b\w{4}-\w{4}-\w{4}\b/.exec(printed)!;
    const page = await openPage(t, `${url}#/name/Bo/${code}/localhost/plain`);
    await page.getByRole("button", { name: "Sign in" }).click();
    assert(!page.url().includes(code));
    await page.getByRole("link", { name: "Your name: Bo" }).click();

    await page.getByRole("button", { name: "Add a device" }).click();
    await page.getByRole("img", { name: "QR code" }).waitFor();
    await screenshot(page, "add-a-device");
    const link = await page.getByRole("group", { name: "Link" }).locator("code").innerText();
    assert.match(await runWarren(tempHome(), ["login", link, "--label", "laptop"]), /play as Bo/);
    await page.keyboard.press("Escape");
    await page.getByRole("button", { name: "Revoke laptop" }).click();
    await page.getByRole("button", { name: "Revoke", exact: true }).click();
    await page.getByRole("button", { name: "Revoke laptop" }).waitFor({ state: "detached" });

    await page.getByRole("button", { name: "Make a recovery code" }).click();
    const recovery = await page
      .getByRole("group", { name: "Recovery code" })
      .locator("code")
      .innerText();
    assert.match(await login(["--code", recovery]), /play as Bo/);

    await page.getByLabel("New password").fill("correct horse");
    await page.getByLabel("The same again").fill("correct horse");
    await page.getByRole("button", { name: "Set the password" }).click();
    await page.getByText("Your name has a password").waitFor();
    await screenshot(page, "account");

    const written = await runWarren(bo.home, ["recovery", server.address, "--name", "Bo"]);
    const other = await openPage(t, `${url}#/sign-in`);
    const signIn = async (field: RegExp, secret: string) => {
      await other.getByLabel("Name", { exact: true }).fill("BO");
      await other.getByLabel(field).fill(secret);
      await other.getByRole("button", { name: "Sign in" }).click();
    };
    await signIn(/^Code/, recovery);
    await other.getByText("That is not the recovery code").waitFor();
    await signIn(/^Code/, /(\w{4}-){6}\w{4}/.exec(written)![0].toUpperCase());
    await other.getByRole("link", { name: "Your name: Bo" }).click();
    await other.getByRole("button", { name: "Forget Bo here" }).click();
    await other.getByRole("button", { name: "Forget", exact: true }).click();
    await other.getByRole("link", { name: "I already have a name" }).click();
    await other.getByRole("button", { name: "Use a password" }).click();
    await signIn(/^Password/, "wrong horse");
    await other.getByText("You can use a code from your other device").waitFor();
    await signIn(/^Password/, "correct horse");
    await other.getByRole("link", { name: "Your name: Bo" }).waitFor();
  });

  await t.test("over plain HTTP beyond loopback plays, and offers no password", async (t) => {
    // This address reaches loopback, but a browser treats it as any other machine's.
    const page = await openPage(t, `${url.replace("127.0.0.1", "[::ffff:7f00:1]")}#/new`);
    assert.equal(await page.evaluate(() => isSecureContext), false);
    await enterDungeon(page, "Fay");
    await page.goto(page.url().replace(/#.*/, "#/account"));
    await page.getByRole("button", { name: "Make a recovery code" }).click();
    await page.getByRole("button", { name: "Copy" }).click();
    await page.getByRole("button", { name: "Copied" }).waitFor();
    assert.equal(await page.getByText(/password/i).count(), 0);
  });

  await t.test("says that a player was removed, until they are readmitted", async (t) => {
    const page = await openPage(t, inviteTo(url, "Höhle", charter!.invite));
    await enterDungeon(page, "Hal");
    await bo.ask({ govern: { remove: "Hal" } }, "done");
    await page.getByRole("link", { name: "Your name: Hal" }).waitFor();
    await page.getByRole("heading", { name: "Running now" }).waitFor();
    const notice = page.getByText("You were removed");
    assert(await notice.isVisible());
    await bo.ask({ govern: { readmit: "Hal" } }, "done");
    await notice.waitFor({ state: "detached" });
    await page.getByRole("link", { name: /^Höhle/ }).click();
    await page.locator(".playing[data-seated=true]").waitFor();
  });

  await t.test("is dark at first, and keeps the theme that is chosen", async (t) => {
    const page = await openPage(t, `${url}#/options`, { colorScheme: "light" });
    const brightness = () =>
      page.evaluate(() => Number(/\d+/.exec(getComputedStyle(document.body).backgroundColor)));
    assert((await brightness()) < 50);
    await page.getByRole("radio", { name: /^As the system/ }).check();
    await page.reload();
    assert((await brightness()) > 200);
    await screenshot(page, "options-light");
    await page.emulateMedia({ colorScheme: "dark" });
    await eventually(async () => (await brightness()) < 50);
  });

  await t.test("never shows a proxy's error page", async (t) => {
    const page = await openPage(t, url);
    await page.getByRole("link", { name: "Credits" }).waitFor();
    await eventually(() => page.locator(".banner-party > *").count());
    await page.route("**/credits.txt", (route) =>
      route.fulfill({ status: 502, body: "<h1>502 Bad Gateway</h1>" }),
    );
    await page.getByRole("link", { name: "Credits" }).click();
    await page.getByText("cannot be fetched").waitFor();
    proxy.isDown = true;
    proxy.cut();
    await page.getByText("Reconnecting").waitFor();
    await page.goto(`${url}#/scores/party/short`);
    await page.getByRole("heading", { name: "Scores" }).waitFor();
    assert.doesNotMatch(await page.locator("body").innerText(), /502|<h/);
    proxy.isDown = false;
    await page.getByText("No such game has ended yet").waitFor();
  });
});

test("a server that wants a code for new names is given one", async (t) => {
  const { server, url } = await startSite(t, { settings: 'registration_code = "open sesame"' });
  const page = await openPage(t, `${url}#/new`);
  await page.getByLabel("Your name").fill("Ada");
  await page.keyboard.press("Enter");
  await page.getByText("needs a code from the host").waitFor();
  await page.getByLabel("The host's code").fill("open barley");
  await page.keyboard.press("Enter");
  await page.getByText("That is not this server's code").waitFor();
  await page.getByLabel("The host's code").fill("open sesame");
  await enterDungeon(page, "Ada");
  await server.run("admin", "ban", "Ada");
  await page
    .getByRole("alert")
    .getByText(/banned/)
    .waitFor();
  await page.getByRole("link", { name: /^New game/ }).waitFor();
});
