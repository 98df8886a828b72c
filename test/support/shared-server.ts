// One Worker serves all the browser tests, since starting it costs more than most files' tests.
import { startServer } from "../../scripts/server.ts";

export async function setup({ provide }) {
  const server = await startServer();
  provide("serverUrl", server.url);
  return server.stop;
}
