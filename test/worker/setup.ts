import { beforeEach, vi } from "vitest";
import { freshWorker } from "./harness.ts";

beforeEach(async () => {
  vi.restoreAllMocks();
  await freshWorker();
});
