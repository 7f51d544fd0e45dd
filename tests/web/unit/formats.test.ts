// Invites, recovery codes and recording files, whole and spoilt.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";

import { create } from "@bufbuild/protobuf";

import { WelcomeSchema } from "#proto/wire_pb.ts";
import { foldName } from "#web/connection/keyring.ts";
import { makeRecoveryCode, readRecoveryCode } from "#web/connection/recovery_code.ts";
import { pageUrl, readInvite } from "#web/session/links.ts";
import { readRecording } from "#web/watching/recording_file.ts";
import { unzip } from "#web/watching/segments.ts";
import { xxh64 } from "#web/watching/xxh64.ts";

import { sourceDir } from "../support/process.ts";

const fingerprint = "0123456789abcdefghjkmnpq";

test("an invite is found in a link, a command or a sentence", () => {
  const invite = `example.org:9/H%C3%B6hle/${fingerprint}/ABCDEFGH1234`;
  for (const text of [invite, `https://a.org/w/#/join/${invite}`, `Run warren play '${invite}'.`]) {
    assert.deepEqual(readInvite(text), { world: "Höhle", code: "abcdefgh1234" });
  }
  assert.deepEqual(readInvite("[::1]/plain/plain"), { world: "plain", code: "" });
});

test("an invite that is cut short is none", () => {
  for (const text of [
    "",
    "caves",
    `host/caves/${fingerprint}/abcdefgh`,
    "host/caves/0123",
    "h/%/plain",
  ]) {
    assert.equal(readInvite(text), undefined, text);
  }
});

test("links use the server's address for the page, unless that is missing or loopback", () => {
  const own = "http://192.168.1.2:9278/";
  Object.assign(globalThis, { location: new URL(`${own}#/account`) });
  const given = ["https://example.org/w/", "", "http://127.0.0.1:9278/", "http://[::1]:9278/"];
  const used = given.map((url) => pageUrl(create(WelcomeSchema, { pageUrl: url })));
  assert.deepEqual(used, [given[0], own, own, own]);
});

test("a recovery code survives sloppy typing, but no wrong letter", () => {
  const code = makeRecoveryCode(Uint8Array.from({ length: 32 }, (_, index) => index));
  const sloppy = code.toUpperCase().replaceAll("-", " ").replaceAll("0", "o").replaceAll("1", "l");
  assert.equal(readRecoveryCode(sloppy), code);
  assert.equal(readRecoveryCode(`z${code.slice(1)}`), undefined);
});

test("names fold as NFKC_Casefold folds them", () => {
  const names = ["Straße", "ΟΔΟΣ", "Ａda", "İı", "E\u0301ve"];
  assert.deepEqual(names.map(foldName), ["strasse", "οδοσ", "ada", "i\u0307ı", "\u00e9ve"]);
});

test("only the damaged parts of a recording are lost", () => {
  const bytes = fs.readFileSync(path.join(sourceDir, "tests/fixtures/0.1.0/recording.warren"));
  const whole = readRecording(bytes);
  const spoilt = readRecording(Buffer.concat([bytes.subarray(0, 20_000), bytes.subarray(20_100)]));
  assert.equal(spoilt.segments.length, whole.segments.length - 1);
  assert.equal(spoilt.index.last, whole.index.last);
  assert.match(spoilt.warning, /damaged/);
  const cut = readRecording(bytes.subarray(0, 20_000));
  assert(cut.warning && cut.index.last === cut.segments.at(-1)!.last);
  assert.throws(() => readRecording(bytes.subarray(0, 100)), /No part/);
  assert.throws(() => readRecording(Buffer.from("Warren recording 2\n")), /newer/);
});

test("a changed byte in a segment is noticed, even if it still unpacks", () => {
  const bytes = fs.readFileSync(path.join(sourceDir, "tests/fixtures/0.1.0/recording.warren"));
  const { reel } = readRecording(bytes.subarray(0, 20_000)).segments[1]!;
  const whole = Buffer.from(unzip(reel));
  let caughtByChecksum = 0;
  for (let at = 12; at < reel.length; at += Math.ceil(reel.length / 200)) {
    const spoilt = Uint8Array.from(reel, (byte, index) => (index === at ? byte ^ 4 : byte));
    let unpacked = whole;
    try {
      unpacked = Buffer.from(unzip(spoilt));
    } catch (error) {
      if (String(error).includes("checksum")) ++caughtByChecksum;
    }
    assert(unpacked.equals(whole), `byte ${at}`);
  }
  assert(caughtByChecksum > 20);
});

test("XXH64 gives the published values", () => {
  const hashes = ["", "a", "abc", "Nobody inspects the spammish repetition"].map((text) =>
    xxh64(Buffer.from(text)).toString(16),
  );
  assert.deepEqual(hashes, [
    "ef46db3751d8e999",
    "d24ec4f1a98c6e5b",
    "44bc2cf5ad770999",
    "fbcea83c8a378bf1",
  ]);
});

test("a part that claims to be huge is refused before it is unpacked", () => {
  assert.throws(
    () => unzip(Uint8Array.of(0x28, 0xb5, 0x2f, 0xfd, 0xa0, 0, 0, 0, 0x70)),
    /not zstd/,
  );
});
