/** The usual run always tries the same inputs. `npm run fuzz` sets both anew. */
export const FUZZ = { seed: Number(process.env.FUZZ_SEED ?? 2026), numRuns: Number(process.env.FUZZ_RUNS ?? 2000) };
