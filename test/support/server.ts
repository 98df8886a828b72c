import { inject } from "vitest";
import { type ServerOptions, startServer as start } from "../../scripts/server.ts";

/** Loading wrangler to read wrangler.toml takes seconds, so vitest's configuration does it once for every test file. */
export const startServer = (options: ServerOptions = {}) =>
  start({ workerOptions: inject("workerOptions"), ...options });
