// Events, profiles, the report at the end of a game, and a server that is closed to strangers.
import assert from "node:assert/strict";
import test from "node:test";

import type { Page } from "playwright-core";

import {
  enterDungeon,
  giveUp,
  openPage,
  phone,
  plainDesktop,
  screenshot,
  startSite,
} from "./support/browser.ts";
import { eventually } from "./support/process.ts";
import { TerminalPlayer } from "./support/terminal_player.ts";
import { WireTap } from "./support/wire_tap.ts";

const markup = "<b>bold</b><img src=x>";
const quick = "limits.commands_per_second = 100000";

// Any game earns this.
const content = `[achievement.present]
  name = "Here ${markup}"
  about = "Start a game."
  icon = "stairs"
  needs = ["deepest >= 1"]`;

const link = (page: Page, name: string | RegExp) => page.getByRole("link", { name });
const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name });
const shows = (page: Page, text: string | RegExp) => page.getByText(text).first().waitFor();

async function expectPlainAndFitting(page: Page): Promise<void> {
  assert.equal(await page.locator("img, b:text-is('bold')").count(), 0);
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  assert(width <= page.viewportSize()!.width, `the page is ${width} wide`);
}

/** Plays a game of one move. */
async function playBriefly(player: TerminalPlayer, play: Record<string, string>): Promise<void> {
  await player.play({ kind: "SOLO", ...play });
  await player.command({ action: { search: {} } });
  await player.command({ abandon: {} });
}

test("a club", async (t) => {
  const settings = `${quick}
    server_name = "${markup}"
    message_of_the_day = "Today: ${markup}"
    how_to_join = "Ask ${markup}"`;
  const { server, proxy, url } = await startSite(t, { settings, content });
  const cup = `Cup ${markup}`;
  await server.run(
    ...["admin", "create-event", cup, "--key", "cup", "--about", `About ${markup}`, "--for", "3h"],
    ...["--tries", "2", "--party-size", "2", "--team", "Reds=Ada,Bo"],
  );
  const bo = new TerminalPlayer(t, server, "Bo");
  const device = { ...phone, deviceScaleFactor: 1, timezoneId: "Asia/Tokyo", locale: "en-GB" };
  const page = await openPage(t, "about:blank", { ...device, reducedMotion: "reduce" });
  const tap = new WireTap(page);
  const charters = () =>
    tap.messages.flatMap(({ kind }) => (kind.case === "playing" ? [kind.value.charter!] : []));

  await t.test("has its name and words on the front page, and offers its event", async () => {
    // A countdown goes by the server's clock, and this device's is a day ahead.
    await page.clock.setSystemTime(Date.now() + 86_400_000);
    await page.goto(url);
    await page.getByRole("heading", { name: markup, exact: true }).waitFor();
    await shows(page, `Today: ${markup}`);
    await shows(page, `Ask ${markup}`);
    await expectPlainAndFitting(page);
    assert.equal(await page.title(), markup);
    await link(page, /^Cup .*Ends in (2 hours 59 minutes|3 hours)/).tap();
    await shows(page, `About ${markup}`);
    await shows(page, /GMT\+9/);
    assert.equal(await page.title(), `${cup} · ${markup}`);
    assert(!proxy.requests.some((it) => it.endsWith("achievement_icons.json")));
  });

  await t.test("keeps an event's page live", async () => {
    await bo.play({ event: "cup", kind: "SOLO", role: "rogue" });
    await page.clock.fastForward(4_000);
    await link(page, /^Bo the rogue/).waitFor();
    await bo.command({ abandon: {} });
    await page.clock.fastForward(4_000);
    await page
      .getByRole("table", { name: "Best score" })
      .getByRole("link", { name: "Bo" })
      .waitFor();
    await expectPlainAndFitting(page);
    await screenshot(page, "event-phone");
  });

  await t.test(
    "lets a player enter, resume, and play again until their tries are spent",
    async () => {
      await link(page, "Enter").tap();
      const usualSize = page.viewportSize()!;
      await page.setViewportSize({ width: 375, height: 667 });
      const company = (await page.getByRole("group", { name: "Who goes" }).boundingBox())!;
      const playBar = (await page.locator(".lobby-start").boundingBox())!;
      await screenshot(page, "event-entry-phone");
      assert(company.y + company.height <= playBar.y, "the Play button hides who goes along");
      await page.setViewportSize(usualSize);
      await enterDungeon(page, "Ada", "fighter");
      await page.locator(".place").getByText(cup).waitFor();
      await page.goto(`${url}#/event/cup`);
      await shows(page, "1 of 2 tries left");
      await link(page, "Continue your game").tap();
      await page.locator(".playing[data-seated=true]").waitFor();
      await giveUp(page);
      const { kind } = await eventually(() => tap.messages.find((it) => it.kind.case === "report"));
      assert(kind.case === "report" && kind.value.ranks.length > 0);
      const { ranks, bests, nextRole } = kind.value;
      const report = await page.getByRole("region", { name: "What this game earned" }).innerText();
      for (const text of [...ranks, ...bests].map((it) => it.text))
        assert(report.includes(text), text);
      assert(bests.length > 0 && report.includes(`Here ${markup}`));
      await expectPlainAndFitting(page);
      await button(page, /^Play again.*1 of 2 tries left/).waitFor();
      await screenshot(page, "report-phone");

      await button(page, `Try the ${nextRole}`).tap();
      await shows(page, `Use another try at ${cup}?`);
      await page.keyboard.press("y");
      await eventually(() => tap.view.status.role === nextRole && tap.view.status.hp > 0);
      assert.equal(charters().at(-1)!.event, "cup");
      await giveUp(page);
      await shows(page, `You have no tries left in ${cup}`);
      assert.equal(await button(page, /^Play again/).count(), 0);
      await button(page, "The event").tap();
      await page
        .getByRole("row", { name: /Ada You/ })
        .first()
        .waitFor();
      await link(page, "Teams").tap();
      await page
        .getByRole("row", { name: /Reds Yours/ })
        .first()
        .waitFor();
      assert.equal(await link(page, /^(Enter|Try again)/).count(), 0);
    },
  );

  await t.test("founds a party for an event, and says why it cannot play again", async () => {
    await server.run("admin", "change-event", "cup", "--tries", "5");
    await page.goto(`${url}#/event/cup/enter`);
    await page.getByRole("radio", { name: /^With friends/ }).check();
    await enterDungeon(page, "Ada");
    await shows(page, `Joining counts as one of their tries in ${cup}`);
    await page.getByRole("button", { name: "Play", exact: true }).tap();
    await giveUp(page);
    await button(page, /^Play again.*2 of 5 tries left/).waitFor();
    await server.run("admin", "change-event", "cup", "--tries", "3");
    await button(page, /^Play again/).tap();
    await shows(page, `Use another try at ${cup}?`);
    await page.keyboard.press("y");
    await page.getByRole("alert").getByText(/tries/).waitFor();
    assert(page.url().endsWith("#/event/cup"));
  });

  await t.test("asks before joining a friend uses a try", async () => {
    await server.run("admin", "change-event", "cup", "--tries", "4");
    await new TerminalPlayer(t, server, "Cy").play({ world: "den", kind: "OPEN", event: "cup" });
    await page.goto(`${url}#/play/den`);
    await page.getByRole("button", { name: "Play", exact: true }).tap();
    await button(page, "Not now").tap();
    await page.getByRole("button", { name: "Play", exact: true }).tap();
    await page
      .getByRole("dialog")
      .getByText(/uses a try/)
      .waitFor();
    await screenshot(page, "try-phone");
    await button(page, "Use a try, and join").tap();
    await page.locator(".playing[data-seated=true]").waitFor();
    assert.deepEqual(charters().at(-1)!.players, ["Cy", "Ada"]);
  });

  await t.test("has a profile for each name in the scores, a page at a time", async (t) => {
    for (let game = 0; game < 20; ++game) await playBriefly(bo, { role: "wizard", quest: "short" });
    const [id] = /\b[0-9a-z]{20}\b/.exec(await server.run("admin", "games", "Bo"))!;
    await server.run("admin", "strike", "Bo", id);
    const page = await openPage(t, `${url}#/scores`, plainDesktop);
    await shows(page, "Struck by the host");
    await page.getByRole("link", { name: "Bo", exact: true }).first().click();
    await page.getByRole("row", { name: /^Wizard \d+ 0/ }).waitFor();
    await screenshot(page, "profile");
    await link(page, "Games").press("Enter");
    await button(page, "Older games").press("Enter");
    await link(page, cup).waitFor();
    assert.equal(await link(page, /^Summary of Bo/).count(), 21);
    assert.equal(await button(page, "Older games").count(), 0);
    await link(page, "Achievements").click();
    const medals = page.locator(".medal");
    await eventually(async () => (await medals.locator("svg").count()) >= 40);
    assert.equal(await medals.locator("svg").count(), await medals.count());
    await screenshot(page, "achievements");

    await page.getByLabel("Find a player").fill(markup);
    await page.keyboard.press("Enter");
    await page.getByRole("alert").getByText(/name/).waitFor();
    await expectPlainAndFitting(page);
  });

  await t.test("ranks bots apart, and marks them", async () => {
    await server.run("admin", "mark-bot", "Bo");
    await page.goto(`${url}#/scores/solo/short`);
    await link(page, "Replay Ada").first().waitFor();
    assert.equal(await link(page, "Replay Bo").count(), 0);
    await link(page, "Bots").tap();
    await page.getByRole("listitem").filter({ hasText: "Bo the wizard Bot" }).first().waitFor();
    assert.equal(await link(page, "Replay Ada").count(), 0);
    await page.goto(`${url}#/event/cup/bots`);
    await page.getByRole("row", { name: /^1 Bo/ }).first().waitFor();
    await page.getByRole("listitem").filter({ hasText: "Bo the rogue Bot" }).waitFor();
  });

  await t.test("follows a name that the host changes", async () => {
    await server.run("admin", "rename", "Ada", "Adele");
    await page.goto(url);
    await link(page, "Your name: Adele").waitFor();
    await page.reload();
    await link(page, "Your profile").tap();
    await page.getByRole("heading", { name: "Adele" }).waitFor();
    await shows(page, "Latest games");
    await expectPlainAndFitting(page);
  });
});

test("a server for members", async (t) => {
  const settings = `${quick}
    registration = "closed"
    members_only = true`;
  const { server, url } = await startSite(t, { settings });
  const reserve = async (name: string) =>
    /\b\w{4}-\w{4}-\w{4}\b/.exec(await server.run("admin", "reserve", name))![0];
  const [adasCode, bosCode] = [await reserve("Ada"), await reserve("Bo")];

  const ada = await openPage(t, `${url}#/new`);
  const tap = new WireTap(ada);
  await ada.reload();
  await ada.getByLabel("Your member's code").fill(` ${adasCode.toLowerCase()} `);
  await enterDungeon(ada, "Ada");
  const { kind } = tap.messages.find((it) => it.kind.case === "playing")!;
  assert(kind.case === "playing");

  const page = await openPage(t, url);
  await shows(page, "Only members can see the games here");
  await screenshot(page, "members");
  assert.equal(await link(page, /^(Watch|Scores|Ada)/).count(), 0);
  await page.goto(`${url}#/game/${kind.value.recording}`);
  await page.getByRole("heading", { name: "Sign in" }).waitFor();
  async function signIn(name: string, code: string, reply: string | RegExp) {
    await page.getByLabel("Your name").fill(name);
    await page.getByLabel("Your member's code").fill(code);
    await page.keyboard.press("Enter");
    await shows(page, reply);
    assert.doesNotMatch(await page.locator("body").innerText(), /warren (login|code)|`/);
  }
  await signIn("Cy", "", "takes no new names");
  await signIn("Ada", "", "It is my name");
  await signIn("Bo", "", "is reserved here");
  await signIn("Bo", adasCode, "That code is wrong");
  await signIn("Bo", bosCode, "Watching Ada");

  await giveUp(ada);
  await page.goto(`${url}#/scores`);
  await link(page, "Replay Ada").click();
  await page.getByRole("heading", { name: /^(Replay|The end): Ada/ }).waitFor();
  await page.keyboard.press("d");
  const saving = page.waitForEvent("download");
  await page.keyboard.press("w");
  assert.equal((await saving).suggestedFilename(), `${kind.value.recording}.warren`);
});
