// WebKit and Firefox as Debian builds them. Playwright drives only its own builds of these, so this speaks WebDriver to
// WebKit and WebDriver BiDi to Firefox. Each gives `goto(url)`, `run(script)`, `act(actions)` and `quit()`.
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, vi } from "vitest";
import { WebSocket } from "ws";
import { requireFreeAddress } from "../../scripts/start/address.ts";
import { start } from "../support/run.ts";

const START_MS = 120_000;

/** Starts a program with a home folder and a process group of its own. */
function launch(command, argsFor) {
  const home = mkdtempSync(join(tmpdir(), "boggle-buddy-browser-"));
  const env = { PATH: process.env.PATH, HOME: home, LANG: "en_GB.UTF-8" };
  const { child, output, ended } = start(command, argsFor(home), { env, detached: true });
  async function quit() {
    process.kill(-child.pid, "SIGTERM");
    await ended;
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }
  return { output, quit };
}

export async function startWebKit() {
  const { port } = await requireFreeAddress({ ip: "127.0.0.1", port: 0 });
  const driver = launch("xvfb-run", () => ["--auto-servernum", "WebKitWebDriver", `--port=${port}`]);
  async function send(path, body, method = body ? "POST" : "GET") {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  await vi.waitFor(() => send("/status"), START_MS);
  const session = `/session/${(await send("/session", { capabilities: {} })).sessionId}`;
  return {
    goto: (url) => send(`${session}/url`, { url }),
    run: (script) => send(`${session}/execute/sync`, { script: `return ${script}`, args: [] }),
    act: (actions) => send(`${session}/actions`, { actions }),
    quit: () => send(session, undefined, "DELETE").finally(driver.quit),
  };
}

/** Everything but loopback goes to a proxy on loopback that does not exist, so Firefox cannot call home. */
const FIREFOX_SETTINGS = { "network.proxy.type": 1, "network.proxy.socks": "127.0.0.1", "network.proxy.socks_port": 9 };

export async function startFirefox() {
  const firefox = launch("firefox-esr", (home) => {
    const lines = Object.entries(FIREFOX_SETTINGS).map(
      (setting) => `user_pref(${JSON.stringify(setting).slice(1, -1)});`,
    );
    writeFileSync(join(home, "user.js"), lines.join("\n"));
    return ["--headless", "--profile", home, "--remote-debugging-port=0"];
  });
  await vi.waitFor(() => expect(firefox.output.stderr).toMatch(/BiDi listening on ws:\S+\n/), START_MS);
  const socket = new WebSocket(`${firefox.output.stderr.match(/ws:\S+/)[0]}/session`);
  await once(socket, "open");
  let sent = 0;
  socket.on("message", (text) => socket.emit(`answer ${JSON.parse(text).id}`, JSON.parse(text)));
  async function send(method, params) {
    socket.send(JSON.stringify({ id: ++sent, method, params }));
    const [{ result, error, message }] = await once(socket, `answer ${sent}`);
    if (error || result.exceptionDetails) throw new Error(message ?? result.exceptionDetails.text);
    return result;
  }
  await send("session.new", { capabilities: {} });
  const { context } = await send("browsingContext.create", { type: "tab" });
  await send("browsingContext.setViewport", { context, viewport: { width: 390, height: 720 } });
  return {
    goto: (url) => send("browsingContext.navigate", { context, url, wait: "complete" }),
    run: async (expression) =>
      (await send("script.evaluate", { expression, target: { context }, awaitPromise: true })).result.value,
    act: (actions) => send("input.performActions", { context, actions }),
    quit: firefox.quit,
  };
}
