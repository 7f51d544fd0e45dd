// Commands, as the page writes them and as the session sorts them.
import type { MessageInitShape } from "@bufbuild/protobuf";

import type { Command, CommandSchema } from "#proto/wire_pb.ts";

/** For example, `{ kind: { case: "action", value: { kind: { case: "move", value: Direction.E } } } }`. */
export type CommandInit = MessageInitShape<typeof CommandSchema>;

/** False for a command that the server carries out at once, whoever is to move. */
export function waitsForAMove({ kind }: Command): boolean {
  if (kind.case !== "action") return kind.case === "journey" || kind.case === "charge";
  const action = kind.value.kind.case;
  return action !== "learn" && action !== "offerTo" && action !== "seeThrough";
}

/** Whether the player meant a command to take the place of following a friend. */
export function replacesFollowing({ kind }: Command, isPaused: boolean): boolean {
  if (kind.case === "journey") return !["hold", "rest"].includes(kind.value.kind.case ?? "");
  if (kind.case === "stayWith") return true;
  return !isPaused && (kind.case === "action" || kind.case === "charge");
}
