/** Numbers from 0 up to 1 that depend only on the seed, so that a picture is the same each time. */
export function seeded(seed: string): () => number {
  let state = 1;
  for (const letter of seed) state = Math.imul(state, 31) + letter.charCodeAt(0);
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    return (Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) >>> 0) / 2 ** 32;
  };
}
