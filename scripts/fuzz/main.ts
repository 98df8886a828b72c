// The long run of every test with “fuzz” in its path.
import { randomInt } from "node:crypto";

process.env.FUZZ_RUNS ??= "100000";
process.env.FUZZ_SEED ??= `${randomInt(2 ** 31)}`;
console.log(`To repeat this run: FUZZ_SEED=${process.env.FUZZ_SEED} npm run fuzz`);
if (!process.argv[2] || process.argv[2].startsWith("-")) process.argv.splice(2, 0, "fuzz");
process.argv.push("--testTimeout=0");
await import("../test/main.ts");
