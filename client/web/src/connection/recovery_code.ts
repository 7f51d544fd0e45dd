// A recovery code stands for one more key to a name, which is kept on paper. The format is that of
// client/connection/checked_code.cpp, so that a code works in both clients.
import { hmac } from "@noble/hashes/hmac";
import { sha256 } from "@noble/hashes/sha2";

import { foldName } from "./keyring.ts";

const alphabet = "0123456789abcdefghjkmnpqrstvwxyz";
const secretLetters = 24;
const groupLetters = 4;

// Each letter carries five bits.
function lettersFrom(bytes: Uint8Array, count: number): string {
  const bits = [...bytes].map((byte) => byte.toString(2).padStart(8, "0")).join("");
  const letters = bits.match(/.{5}/g)!.map((five) => alphabet[parseInt(five, 2)]);
  return letters.slice(0, count).join("");
}

function withChecksum(secret: string): string {
  const letters = secret + lettersFrom(hmac(sha256, secret, "check"), groupLetters);
  return letters.match(/.{4}/g)!.join("-");
}

// Codes never contain o, i or l, so those letters are taken as misread digits.
const normalised = (typed: string) =>
  foldName(typed).replace(/[-\s]/g, "").replace(/o/g, "0").replace(/[il]/g, "1");

export function makeRecoveryCode(random: Uint8Array): string {
  return withChecksum(lettersFrom(random, secretLetters));
}

/** Returns the code in its canonical form, or undefined if its length or checksum is wrong. */
export function readRecoveryCode(typed: string): string | undefined {
  const letters = normalised(typed);
  if (letters.length !== secretLetters + groupLetters) return undefined;
  const code = withChecksum(letters.slice(0, secretLetters));
  return normalised(code) === letters ? code : undefined;
}

export function isMistypedRecoveryCode(typed: string): boolean {
  return typed.split("-").length === 7 && !readRecoveryCode(typed);
}

/** Codes that players have written down depend on this derivation, so it must never change. */
export function recoveryKey(code: string, name: string): Uint8Array {
  return hmac(sha256, code, `recovery key ${foldName(name)}`);
}
