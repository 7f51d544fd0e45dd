// Asks what a finished game meant for its player. It has a connection of its own, because a refusal
// on the game's connection could not be told from that of some other request.
import type { Event, Report } from "#proto/club_pb.ts";

import { signInMessage } from "./keyring.ts";
import { onNewConnection } from "./requests.ts";

export interface GameReport {
  readonly report: Report;
  /** The event that the game was played for, as it now stands for the player. */
  readonly event?: Event;
}

export function fetchReport(name: string, recording: string, key: string): Promise<GameReport> {
  return onNewConnection(async (server) => {
    await server.ask(signInMessage(name), "signedIn");
    const report = await server.ask(
      { kind: { case: "getReport", value: { recording } } },
      "report",
    );
    if (!key) return { report };
    const asking = server.ask({ kind: { case: "getEvent", value: { key } } }, "eventPage");
    // The host may have removed the event, which takes nothing from the report.
    return { report, event: (await asking.catch(() => undefined))?.event };
  });
}
