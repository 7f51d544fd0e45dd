// The connection and the player's session, against a fake server and clock.
import assert from "node:assert/strict";
import test, { type TestContext } from "node:test";

import { Status_Standing } from "#proto/view_pb.ts";
import { Answer_Outcome, Goodbye_Reason, Refusal_Reason } from "#proto/wire_pb.ts";
import { addThisBrowser } from "#web/connection/accounts.ts";
import { Connection } from "#web/connection/connection.ts";
import {
  acceptPendingKey,
  acceptSignIn,
  forgetName,
  keyFor,
  ownNames,
  pendingKeyFor,
} from "#web/connection/keyring.ts";
import { LobbySession } from "#web/lobby/lobby_session.ts";
import { type CommandInit, PlayerSession } from "#web/session/player_session.ts";
import { claimHero, savedSeat } from "#web/session/saved_seat.ts";
import { WatchSession } from "#web/watching/watch_session.ts";

import { fakeClock, FakeServer } from "../support/fake_server.ts";

const search: CommandInit = {
  kind: { case: "action", value: { kind: { case: "search", value: {} } } },
};

function start(t: TestContext) {
  const pass = fakeClock(t);
  const server = new FakeServer();
  const session = new PlayerSession("Ada", { world: "caves" }, server.connect());
  const signIn = () => {
    server.welcome();
    server.send({ case: "signedIn", value: { name: "Ada" } });
  };
  const seat = (nextCommand = 1n) => {
    signIn();
    server.take();
    server.send(
      { case: "playing", value: { world: "caves", ticket: "t", nextCommand } },
      { case: "update", value: { number: 1n, keyframe: true } },
    );
  };
  const commands = () =>
    server.take().flatMap((kind) => (kind.case === "command" ? [kind.value] : []));
  const type = (times: number) => Array.from({ length: times }, () => session.send(search));
  const lose = (ms = 200) => {
    server.drop();
    pass(ms);
  };
  seat();
  return { pass, server, session, signIn, seat, commands, type, lose };
}

test("six commands are sent ahead, and the rest as answers come", (t) => {
  const { server, session, commands, type } = start(t);
  type(8);
  assert.equal(commands().length, 6);
  assert.equal(session.queuedCount, 8);
  server.send(
    { case: "update", value: { number: 2n } },
    { case: "answer", value: { command: 1n } },
  );
  assert.deepEqual(
    commands().map(({ number, seen }) => [number, seen]),
    [[7n, 1n]],
  );
});

test("an alarm drops the keys that were typed before it, but not those after", (t) => {
  const { server, commands, type } = start(t);
  type(8);
  server.send({ case: "update", value: { number: 2n } });
  type(1);
  commands();
  for (const command of [1n, 2n, 3n, 4n, 5n, 6n]) {
    server.send({ case: "answer", value: { command, outcome: Answer_Outcome.DROPPED } });
  }
  assert.deepEqual(
    commands().map(({ seen }) => seen),
    [2n],
  );
});

test("a hero who waits for a friend queues eight commands at most", (t) => {
  const { server, type } = start(t);
  const diff = { status: { standing: Status_Standing.WAITING } };
  server.send({ case: "update", value: { number: 2n, diff } });
  assert.deepEqual(type(9).map(Boolean), [...new Array<boolean>(8).fill(false), true]);
});

test("commands that were withdrawn and never arrived are not sent again", (t) => {
  const { session, seat, commands, type, lose } = start(t);
  type(3);
  lose();
  session.withdraw();
  seat(2n);
  assert.deepEqual(
    commands().map(({ number }) => number),
    [1n],
  );
});

test("following is taken up again after a reconnection", (t) => {
  const { server, seat, commands, lose } = start(t);
  server.send({ case: "following", value: { name: "Bo" } });
  lose();
  seat();
  assert.deepEqual(
    commands().map(({ kind }) => kind),
    [{ case: "stayWith", value: "Bo" }],
  );
});

test("an update out of order starts the connection afresh, five times at most", (t) => {
  const { server, session, seat, pass } = start(t);
  for (let count = 1; count <= 5; ++count) {
    server.send({ case: "update", value: { number: 9n } });
    assert.equal(session.link, count < 5 ? "reconnecting" : "closed");
    pass(200);
    seat();
  }
  assert.match(session.connection.problem, /makes no sense/);
});

test("a server in trouble is asked again, and its reason is shown meanwhile", (t) => {
  const { server, session, signIn, lose, pass } = start(t);
  lose();
  signIn();
  server.send({ case: "refusal", value: { reason: Refusal_Reason.UNAVAILABLE, text: "Wait." } });
  assert.equal(session.pause, "Wait.");
  server.take();
  pass(1_000);
  assert.deepEqual(
    server.take().map((kind) => kind.case),
    ["signIn"],
  );
});

test("a silent server is first reported, and then given up for a new socket", (t) => {
  const { server, session, pass } = start(t);
  pass(4_000);
  assert.equal(session.link, "stalled");
  assert(session.isSeated);
  pass(18_200);
  assert.deepEqual([session.link, server.sockets], ["reconnecting", 2]);
});

test("a session that was taken over opens no more sockets", (t) => {
  const { server, session, pass } = start(t);
  server.send({ case: "goodbye", value: { reason: Goodbye_Reason.TAKEN_OVER } });
  pass(60_000);
  assert.deepEqual([session.hasMoved, server.sockets], [true, 1]);
});

test("a tab that was cut off leaves the hero to the tab that has taken them", (t) => {
  const { server, session, signIn, lose } = start(t);
  lose();
  claimHero("ADA", "caves", "another tab");
  signIn();
  assert(session.hasMoved);
  assert(!server.take().some((kind) => kind.case === "play"));
});

for (const connected of [true, false]) {
  test(`a phone that wakes ${connected ? "leaves the hero to another device" : "plays on"}`, (t) => {
    const { server, session, signIn, lose } = start(t);
    session.noteHidden();
    lose(602_000);
    signIn();
    const own = [{ world: "caves", players: [{ name: "Ada", connected }] }];
    server.send({ case: "gameList", value: { own } });
    assert.equal(session.hasMoved, connected);
    assert.equal(
      server.take().some((kind) => kind.case === "play"),
      !connected,
    );
  });
}

test("requests keep to the server's rate, and to their order", (t) => {
  const pass = fakeClock(t);
  const server = new FakeServer();
  const connection = server.connect();
  server.welcome(100);
  server.take();
  const texts = Array.from({ length: 25 }, (_, index) => `${index}`);
  for (const text of texts) connection.send({ kind: { case: "say", value: { text } } });
  const said = () => server.take().map((kind) => kind.case === "say" && kind.value.text);
  const atOnce = said();
  assert(atOnce.length > 15 && atOnce.length <= 18);
  pass(1_000);
  assert.deepEqual([...atOnce, ...said()], texts);
});

for (const [when, absenceMs, claim, isAsked, plays] of [
  ["at once plays on", 1_000, "", false, true],
  ["long after leaves the hero to another device", 600_000, "", false, false],
  ["leaves the hero to another tab", 1_000, "another tab", false, false],
  ["takes the hero when the player asks", 600_000, "another tab", true, true],
] as const) {
  test(`a tab that is reloaded ${when}`, (t) => {
    const { session, pass } = start(t);
    session.close();
    pass(absenceMs);
    if (claim) claimHero("Ada", "caves", claim);
    const server = new FakeServer();
    const seat = savedSeat("caves")!;
    const resumed = PlayerSession.resume(isAsked ? { ...seat, claim: "" } : seat, server.connect());
    server.welcome();
    const own = [{ world: "caves", players: [{ name: "Ada", connected: true }] }];
    server.send({ case: "signedIn", value: { name: "Ada" } }, { case: "gameList", value: { own } });
    assert.equal(resumed.hasMoved, !plays);
    assert.equal(
      server.take().some((kind) => kind.case === "play"),
      plays,
    );
  });
}

test("a new hero has the role of the last one", (t) => {
  const { server, session } = start(t);
  server.send({ case: "update", value: { number: 2n, diff: { status: { role: "wizard" } } } });
  session.askForNewHero();
  assert.deepEqual(
    server.take().map((kind) => kind.case === "play" && kind.value.role),
    ["wizard"],
  );
});

test("a hidden tab that is sent away for idling comes back only when it is woken", (t) => {
  const { server, pass } = start(t);
  Object.assign(globalThis, { document: { hidden: true } });
  t.after(() => Reflect.deleteProperty(globalThis, "document"));
  server.send({ case: "goodbye", value: { reason: Goodbye_Reason.IDLE } });
  pass(60_000);
  assert.equal(server.sockets, 1);
  Connection.wakeAll();
  assert.equal(server.sockets, 2);
});

const settle = () => new Promise(setImmediate);

for (const [who, open] of [
  ["the lobby", (connection: Connection) => new LobbySession(connection)],
  [
    "a watcher",
    (connection: Connection) => new WatchSession({ kind: "best" }, () => false, connection),
  ],
] as const) {
  test(`${who} signs in again when the server was in trouble`, async (t) => {
    const pass = fakeClock(t);
    const server = new FakeServer();
    acceptSignIn("Ada", "Ada");
    const session = open(server.connect());
    try {
      server.welcome();
      server.take();
      server.send({ case: "refusal", value: { reason: Refusal_Reason.UNAVAILABLE } });
      await settle();
      pass(1_000);
      await settle();
      assert.deepEqual(
        server.take().map((kind) => kind.case),
        ["signIn"],
      );
      server.send({ case: "signedIn", value: { name: "Ada" } });
      await settle();
      server.send({ case: "gameList", value: {} });
      await settle();
      assert.equal(session.name, "Ada");
    } finally {
      session.close();
    }
  });
}

test("a key whose code was spent for a lost reply is tried again", async (t) => {
  fakeClock(t);
  const server = new FakeServer();
  function attempt() {
    const result = addThisBrowser("Bo", { case: "code", value: "1234" }, server.connect());
    server.welcome();
    const sent = server.take().at(-1);
    assert(sent?.case === "signIn");
    return { result, key: [...sent.value.key] };
  }
  const first = attempt();
  server.drop();
  await assert.rejects(first.result);
  const second = attempt();
  server.send({ case: "signedIn", value: { name: "Bo" } });
  await second.result;
  assert.deepEqual([second.key, [...keyFor("Bo")]], [first.key, first.key]);
  assert.notDeepEqual(attempt().key, first.key);
});

test("two tabs that add this browser to a name at once keep the key that was sent", () => {
  const [first, second] = [pendingKeyFor("Di"), pendingKeyFor("Di")];
  acceptPendingKey("Di", "Di", first);
  acceptPendingKey("Di", "Di", second);
  assert.deepEqual([...keyFor("Di")], [...first]);
});

test("a name that the host has renamed keeps its key, also for a tab that has the old name", () => {
  const key = keyFor("Cy");
  acceptSignIn("Cy", "Cy");
  acceptSignIn("Cy", "Cyrus");
  assert.equal(ownNames()[0], "Cyrus");
  assert(!ownNames().includes("Cy"));
  assert.deepEqual([keyFor("Cyrus"), keyFor("Cy")], [key, key]);
  forgetName("Cyrus");
  assert.notDeepEqual(keyFor("Cy"), key);
});
