// XXH64, the hash behind a zstd frame's checksum. The decompressor does not check that, and the
// maintained libraries for it need WebAssembly, which the page's security policy forbids.
const prime1 = 0x9e3779b185ebca87n;
const prime2 = 0xc2b2ae3d27d4eb4fn;
const prime3 = 0x165667b19e3779f9n;
const prime4 = 0x85ebca77c2b2ae63n;
const prime5 = 0x27d4eb2f165667c5n;
const stripeBytes = 32;

const wrapped = (value: bigint) => BigInt.asUintN(64, value);

function rotated(value: bigint, bits: bigint): bigint {
  const word = wrapped(value);
  return wrapped(word << bits) | (word >> (64n - bits));
}

const round = (sum: bigint, lane: bigint) => wrapped(rotated(sum + lane * prime2, 31n) * prime1);

function hashOfStripes(words: DataView, end: number): bigint {
  const sums = [prime1 + prime2, prime2, 0n, -prime1];
  for (let at = 0; at < end; at += 8) {
    const lane = (at / 8) % 4;
    sums[lane] = round(sums[lane]!, words.getBigUint64(at, true));
  }
  const start = [1n, 7n, 12n, 18n].reduce(
    (all, bits, lane) => all + rotated(sums[lane]!, bits),
    0n,
  );
  return sums.reduce((hash, sum) => wrapped((hash ^ round(0n, sum)) * prime1 + prime4), start);
}

/** The seed is 0, as in zstd. */
export function xxh64(bytes: Uint8Array): bigint {
  const { length } = bytes;
  const words = new DataView(bytes.buffer, bytes.byteOffset, length);
  let at = length - (length % stripeBytes);
  let hash = (at > 0 ? hashOfStripes(words, at) : prime5) + BigInt(length);
  for (; at + 8 <= length; at += 8)
    hash = rotated(hash ^ round(0n, words.getBigUint64(at, true)), 27n) * prime1 + prime4;
  for (; at + 4 <= length; at += 4)
    hash = rotated(hash ^ (BigInt(words.getUint32(at, true)) * prime1), 23n) * prime2 + prime3;
  for (; at < length; ++at) hash = rotated(hash ^ (BigInt(bytes[at]!) * prime5), 11n) * prime1;
  hash = wrapped(hash);
  hash = wrapped((hash ^ (hash >> 33n)) * prime2);
  hash = wrapped((hash ^ (hash >> 29n)) * prime3);
  return hash ^ (hash >> 32n);
}
