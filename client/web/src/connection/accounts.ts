// Adding this browser to a name, and making a recovery code. Each signs in with a key that is not
// the browser's own yet, and so has a connection to itself.
import { Refusal_Reason, type SignIn } from "#proto/wire_pb.ts";

import type { Connection } from "./connection.ts";
import { acceptPendingKey, keyLabel, pendingKeyFor, randomKey, signInMessage } from "./keyring.ts";
import {
  isMistypedRecoveryCode,
  makeRecoveryCode,
  readRecoveryCode,
  recoveryKey,
} from "./recovery_code.ts";
import { isRefusal, onNewConnection, type Requests } from "./requests.ts";

export const recoveryLabel = "recovery code";

export type Proof = Exclude<SignIn["proof"], { case: undefined }>;

async function signIn(
  server: Requests,
  name: string,
  key: Uint8Array,
  label: string,
  proof: Proof,
) {
  try {
    return await server.ask(
      { kind: { case: "signIn", value: { name, key, label, proof } } },
      "signedIn",
    );
  } catch (error) {
    if (!isRefusal(error, Refusal_Reason.FULL)) throw error;
    throw new Error(
      `There is no room for another device. On one that has the name ${name}, open Your name, and revoke one under Devices.`,
    );
  }
}

async function loginCode(server: Requests): Promise<Proof> {
  const { code } = await server.ask({ kind: { case: "makeCode", value: {} } }, "code");
  return { case: "code", value: code };
}

/**
 * Registers a new recovery code, and revokes any earlier one. `onCode` is given the code as soon as
 * it works, so that it is not lost if the revoking fails.
 */
export function registerRecoveryCode(name: string, onCode: (code: string) => void): Promise<void> {
  return onNewConnection(async (server) => {
    await server.ask(signInMessage(name), "signedIn");
    const { keys } = await server.ask({ kind: { case: "listKeys", value: {} } }, "keyList");
    const code = makeRecoveryCode(randomKey());
    await signIn(server, name, recoveryKey(code, name), recoveryLabel, await loginCode(server));
    onCode(code);
    for (const { id } of keys.filter((key) => key.label === recoveryLabel && !key.inUse)) {
      await server.ask({ kind: { case: "revokeKey", value: { id } } }, "keyList");
    }
  });
}

async function redeem(server: Requests, name: string, code: string): Promise<Proof> {
  // A SignIn with no proof would register a mistyped name. So it carries a login code that cannot
  // be right, which the server ignores if it knows the key.
  const wrong: Proof = { case: "code", value: makeRecoveryCode(randomKey()) };
  try {
    await signIn(server, name, recoveryKey(code, name), recoveryLabel, wrong);
  } catch (error) {
    if (!isRefusal(error, Refusal_Reason.WRONG_PROOF, Refusal_Reason.NOT_FOUND)) throw error;
    throw new Error(`That is not the recovery code of ${name} here. It may have been replaced.`);
  }
  return loginCode(server);
}

/**
 * Adds this browser to a name, and returns the name as it is registered. A recovery code is told
 * from a password or a one-time code by its checksum.
 */
export function addThisBrowser(
  name: string,
  typed: Proof,
  connection?: Connection,
): Promise<string> {
  return onNewConnection(async (server) => {
    const recoveryCode = readRecoveryCode(typed.value);
    if (typed.case === "code" && isMistypedRecoveryCode(typed.value)) {
      throw new Error("That recovery code has a mistake in it. It is seven groups of four.");
    }
    const proof = recoveryCode ? await redeem(server, name, recoveryCode) : typed;
    // The name's old key is not used, since it may have been revoked for being stolen. The server
    // ignores the proof if it knows the pending key from an earlier try.
    const key = pendingKeyFor(name);
    const signedIn = await signIn(server, name, key, keyLabel(), proof);
    acceptPendingKey(name, signedIn.name, key);
    return signedIn.name;
  }, connection);
}
