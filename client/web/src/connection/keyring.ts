// The keys that prove this browser's names. Storage is per origin, so each site has its own.
import { base64Decode, base64Encode } from "@bufbuild/protobuf/wire";

import type { ClientMessageInit } from "./frames.ts";
import { browserStorage } from "./storage.ts";

const keyBytes = 32;

interface Entry {
  name: string;
  key: string;
  /** The server has accepted the key. Until then the name may be somebody else's. */
  isAccepted: boolean;
}

/** Names that differ only in case or Unicode form are one name. It follows NFKC_Casefold. */
export function foldName(name: string): string {
  const fold = (letter: string) =>
    letter === "ı" ? letter : letter.toLowerCase().toUpperCase().toLowerCase();
  return [...name.normalize("NFKD").replace(/\p{Default_Ignorable_Code_Point}/gu, "")]
    .map(fold)
    .map((letter) => (/\p{Script=Cherokee}/u.test(letter) ? letter.toUpperCase() : letter))
    .join("")
    .normalize("NFKC");
}

export const randomKey = (): Uint8Array => crypto.getRandomValues(new Uint8Array(keyBytes));

function entries(): Entry[] {
  const stored = browserStorage.read("keys");
  return (Array.isArray(stored) ? (stored as Partial<Entry>[]) : []).filter(
    (entry): entry is Entry => typeof entry?.name === "string" && typeof entry.key === "string",
  );
}

const isNamed = (name: string) => (entry: Entry) => foldName(entry.name) === foldName(name);

const pendingEntry = (name: string) => `pending.${foldName(name)}`;

function put(entry: Entry): void {
  browserStorage.write("keys", [entry, ...entries().filter((old) => !isNamed(entry.name)(old))]);
}

/** The names that this browser has signed in with, the most recent first. */
export function ownNames(): string[] {
  return entries().flatMap((entry) => (entry.isAccepted ? [entry.name] : []));
}

/** A new key is stored before it is sent, so that a lost reply cannot lose the name. */
export function keyFor(name: string): Uint8Array {
  const known = entries().find(isNamed(name));
  if (known) return base64Decode(known.key);
  const key = randomKey();
  put({ name, key: base64Encode(key), isAccepted: false });
  return key;
}

/** Notes that the server has accepted a key, and makes its name the most recent. */
function acceptKey(name: string, key: Uint8Array): void {
  put({ name, key: base64Encode(key), isAccepted: true });
}

/** Call this with the reply to `signInMessage`. Its name is another if the host has renamed it. */
export function acceptSignIn(asked: string, registered: string): void {
  const key = keyFor(asked);
  // Another tab may yet sign in with the old name, and with a new key it would register that afresh.
  if (foldName(asked) !== foldName(registered))
    put({ name: asked, key: base64Encode(key), isAccepted: false });
  acceptKey(registered, key);
}

/**
 * The key with which this browser asks to be added to a name. It is kept until the server is known
 * to have accepted it, since a reply may be lost after a one-time code has been spent.
 */
export function pendingKeyFor(name: string): Uint8Array {
  const stored = browserStorage.read(pendingEntry(name));
  if (typeof stored === "string") return base64Decode(stored);
  const key = randomKey();
  browserStorage.write(pendingEntry(name), base64Encode(key));
  return key;
}

/** `key` is the one that was sent. Another tab may have removed the pending entry since. */
export function acceptPendingKey(asked: string, registered: string, key: Uint8Array): void {
  acceptKey(registered, key);
  browserStorage.remove(pendingEntry(asked));
}

export const isOwnName = (name: string): boolean =>
  entries().some((entry) => entry.isAccepted && isNamed(name)(entry));

/** The key also goes from under any name that it had before a renaming. */
export function forgetName(name: string): void {
  const key = entries().find(isNamed(name))?.key;
  browserStorage.write(
    "keys",
    entries().filter((entry) => entry.key !== key),
  );
}

/** What the list of a name's keys calls this browser. */
export function keyLabel(): string {
  const agent = globalThis.navigator?.userAgent ?? "";
  const first = (...words: string[]) => words.find((word) => agent.includes(word));
  const system = first("Android", "iPhone", "iPad", "Windows", "Mac", "Linux");
  return `${first("Firefox", "Chrome", "Safari") ?? "browser"}${system ? ` on ${system}` : ""}`;
}

/** `code` is the server's registration code, for a new name on a server that asks for one. */
export function signInMessage(name: string, code = ""): ClientMessageInit {
  const proof = code ? ({ case: "code", value: code } as const) : undefined;
  return { kind: { case: "signIn", value: { name, key: keyFor(name), label: keyLabel(), proof } } };
}
