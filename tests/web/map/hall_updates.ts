// The fight of hall.ts as the messages in which a server would send it.
import { isDeepStrictEqual } from "node:util";

import { create, type MessageInitShape } from "@bufbuild/protobuf";

import { ViewDiffSchema } from "#proto/view_pb.ts";
import { patch } from "#web/view/patch.ts";
import type { View } from "#web/view/view.ts";

import { busyHall } from "./hall.ts";
import { serverFrame } from "./server_frame.ts";

const maxLogMessages = 50;

function diffTo(turn: number, before: View): MessageInitShape<typeof ViewDiffSchema> {
  const { squares, things, groundLegend, hazardLegend, status } = busyHall(turn);
  const { hp, maxHp, region } = status;
  const messages = ["You hit the troll.", "The goblin misses you.", "The grass catches fire."];
  const friend = (name: string, index: number) => {
    return {
      name,
      role: "ranger",
      icon: "bowman",
      depth: 1,
      maxHp,
      hp: maxHp - ((turn + index) % 7),
    };
  };
  return {
    squares: squares.flatMap((square, first) =>
      isDeepStrictEqual(square, before.squares[first]) ? [] : [{ ...square, first, count: 1 }],
    ),
    cleared: [...before.things.keys()],
    things: [...things.values()],
    ...(turn === 0 && {
      groundLegend: { entries: [...groundLegend] },
      hazardLegend: { entries: [...hazardLegend] },
    }),
    status: { turn, hp, maxHp, ...(turn === 0 && { region, depth: 2 }) },
    party: { companions: ["Bo", "Cy", "Di"].map(friend) },
    messagesDropped: Math.max(0, before.messages.length + messages.length - maxLogMessages),
    messages: messages.map((text) => ({ text, turn })),
  };
}

/**
 * Returns a frame for each turn. The first takes the hero from the view `start`, which the update
 * with that number made, into the hall. Each also changes the party's health and adds to the log.
 */
export function hallUpdates(start: View, number: bigint, turns: number): Uint8Array[] {
  let view = start;
  return Array.from({ length: turns }, (_, turn) => {
    const diff = create(ViewDiffSchema, diffTo(turn, view));
    view = patch(view, diff);
    return serverFrame({ case: "update", value: { number: number + BigInt(turn + 1), diff } });
  });
}
