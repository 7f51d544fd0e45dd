// A frame is a varint length and then that many bytes of one protobuf message.
import { create, fromBinary, type MessageInitShape, toBinary } from "@bufbuild/protobuf";
import { BinaryReader, BinaryWriter } from "@bufbuild/protobuf/wire";

import { ClientMessageSchema, type ServerMessage, ServerMessageSchema } from "#proto/wire_pb.ts";

import { WireError } from "../view/patch.ts";

export type ClientMessageInit = MessageInitShape<typeof ClientMessageSchema>;

export function encodeFrame(message: ClientMessageInit): Uint8Array {
  const payload = toBinary(ClientMessageSchema, create(ClientMessageSchema, message));
  return new BinaryWriter().bytes(payload).finish();
}

/** It throws WireError unless the bytes are whole frames. */
export function decodeFrames(bytes: Uint8Array): ServerMessage[] {
  const reader = new BinaryReader(bytes);
  const messages = [];
  try {
    while (reader.pos < reader.len) messages.push(fromBinary(ServerMessageSchema, reader.bytes()));
  } catch {
    throw new WireError("a frame is garbled");
  }
  return messages;
}
