// Runs a page's examples. docs/development.md gives the convention.
import { writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { transform } from "esbuild";
import { run, shellEnv } from "../support/run.ts";
import { showsText } from "./shown.js";

const LOCAL_SERVER = /(localhost|127\.0\.0\.1):8787/g;
const COMMAND = /^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)/gm;
const RESULT = /^\s*(?:(?:const|let) (\w+) = .*?;|(.+?);?)\s*\/\/ → (.*)$/gm;
const SEPARATOR = "\x1e";

/** Each command whose output is not what the page shows. They share one shell, as a reader's would. */
export async function wrongCommands(session, { cwd, project, host }) {
  const commands = [...session.matchAll(COMMAND)].map(([, command, shown]) => ({ command, shown }));
  const thenSeparate = `\nstatus=$?; printf '${SEPARATOR}'; (exit $status)\n`;
  const script = commands.map(({ command }) => command.replace(LOCAL_SERVER, host) + thenSeparate).join("");
  // Curl shows its progress when it does not write to a terminal.
  writeFileSync(join(cwd, ".curlrc"), 'silent\nshow-error\nnoproxy = "*"\n');
  const PATH = join(project, "node_modules/.bin") + delimiter + process.env.PATH;
  const env = shellEnv({ PATH, CURL_HOME: cwd, npm_config_offline: "true" });
  const outputs = (await run("bash", ["-c", `exec 2>&1\n${script}`], { cwd, env })).stdout.split(SEPARATOR);
  return commands
    .map(({ command, shown }, index) => ({ command, shown, output: outputs[index] ?? "(not reached)" }))
    .filter(({ shown, output }) => !showsText(shown.replace(LOCAL_SERVER, host), output))
    .map((fault) => ({ ...fault, output: fault.output.slice(0, 1500) }));
}

/** Runs the code as one module, which fails if a `// →` comment does not show the line's value. */
export async function runModule(code, { cwd, host }) {
  const checked = code.replace(LOCAL_SERVER, host).replace(RESULT, (line, name, expression, shown) => {
    const literal = shown.replace(/"(?:[^"\\]|\\.)*"|…/g, (token) => (token === "…" ? "...MORE" : token));
    return `${name ? line : ""}\ncheckShown(${name ?? expression}, ${literal}, ${JSON.stringify(line.trim())});`;
  });
  const helpers = `import { checkShown, MORE } from "${new URL("shown.js", import.meta.url)}";\n`;
  writeFileSync(join(cwd, "example.mjs"), (await transform(helpers + checked, { loader: "ts" })).code);
  return run(process.execPath, ["example.mjs"], { cwd });
}
