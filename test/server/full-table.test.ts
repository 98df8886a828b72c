import { expect, onTestFinished, test } from "vitest";
import { playFullTable } from "../../scripts/bench/full-table.ts";
import { MOST_ISOLATE_BYTES } from "../../scripts/load/isolate-memory.ts";
import { startServer } from "../support/server.ts";

test("a full table in sixteen languages is pushed within 20 KB, and leaves the isolate room", async () => {
  const server = await startServer({ inspectorPort: 0 });
  onTestFinished(() => server.stop());
  const { words, pushBytes, heldBytes } = await playFullTable(server);
  expect(words).toBe(20_000);
  expect(pushBytes).toBeLessThan(20_000);
  expect(heldBytes).toBeLessThan(MOST_ISOLATE_BYTES);
});
