/**
 * A word vector takes a byte a number. The byte is an inverse hyperbolic sine: nearly linear for ordinary values and
 * logarithmic for outliers, so heads can read it as it is.
 */
const LINEAR_RANGE = 0.6;
const STEP = 0.035;
const BYTE_RANGE = 127;

/** The first 16 bits of a float decide its code. */
const CODES = ((): Int8Array => {
  const bits = Uint32Array.from({ length: 2 ** 16 }, (_, high) => (high << 16) | 0x8000);
  return Int8Array.from(new Float32Array(bits.buffer), (value) =>
    Math.max(-BYTE_RANGE, Math.min(BYTE_RANGE, Math.round(Math.asinh(value / LINEAR_RANGE) / STEP))),
  );
})();

const VALUES = Float32Array.from({ length: 256 }, (_, byte) => LINEAR_RANGE * Math.sinh(STEP * (byte - 128)));

/** Each word's codes, from the mean of its pieces' vectors. */
export function wordCodes(pieceVectors: Float32Array, pieceCounts: readonly number[], width: number): Int8Array {
  const codes = new Int8Array(pieceCounts.length * width);
  const mean = new Float32Array(width);
  const bits = new Uint32Array(mean.buffer);
  let at = 0;
  for (const [word, count] of pieceCounts.entries()) {
    mean.fill(0);
    const share = 1 / count;
    for (const end = at + count * width; at < end; at += width) {
      for (let k = 0; k < width; k++) mean[k] += share * pieceVectors[at + k];
    }
    for (let k = 0; k < width; k++) codes[word * width + k] = CODES[bits[k] >>> 16];
  }
  return codes;
}

export function decoded(codes: Int8Array): Float32Array {
  const values = new Float32Array(codes.length);
  for (let k = 0; k < codes.length; k++) values[k] = VALUES[codes[k] + 128];
  return values;
}
