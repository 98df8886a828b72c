import { Command, InvalidArgumentError } from "commander";
import { buildAll } from "../build/build.ts";
import { requireFreeAddress } from "./address.ts";
import { serve } from "./serve.ts";
import { buildOnChange } from "./watch.ts";

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) < 65_536) return Number(text);
  throw new InvalidArgumentError("A port is a number up to 65535.");
}

const { ip, port, watch } = new Command("npm start --")
  .description("Build what has changed, and serve Boggle Buddy on this machine.")
  .option("--port <number>", "the port to listen on; 0 picks a free one", parsePort, 8787)
  .option("--ip <address>", "the address to listen on; 0.0.0.0 lets phones on your network in", "127.0.0.1")
  .option("--watch", "build again whenever a source changes, as npm run dev does")
  .showHelpAfterError("Options go after two dashes, as in: npm start -- --port 8788")
  .parse()
  .opts<{ ip: string; port: number; watch?: boolean }>();

// Asked first so that nobody waits for a build to hear it, and again because a build takes a while.
await requireFreeAddress({ ip, port });
buildAll();
await serve(await requireFreeAddress({ ip, port }));
if (watch) buildOnChange();
