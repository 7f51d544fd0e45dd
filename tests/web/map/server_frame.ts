// Encodes a message as a server would send it.
import { create, type MessageInitShape, toBinary } from "@bufbuild/protobuf";
import { BinaryWriter } from "@bufbuild/protobuf/wire";

import { ServerMessageSchema } from "#proto/wire_pb.ts";

type Kind = NonNullable<MessageInitShape<typeof ServerMessageSchema>["kind"]>;

export function serverFrame(kind: Kind): Uint8Array {
  const message = toBinary(ServerMessageSchema, create(ServerMessageSchema, { kind }));
  return new BinaryWriter().bytes(message).finish();
}
