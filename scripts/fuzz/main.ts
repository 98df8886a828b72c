// The long run of every test with “fuzz” in its path.
process.env.FUZZ_RUNS ??= "100000";
if (!process.argv[2] || process.argv[2].startsWith("-")) process.argv.splice(2, 0, "fuzz");
process.argv.push("--testTimeout=0");
await import("../test/main.ts");
