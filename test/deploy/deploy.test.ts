// The real wrangler deploys the real Worker, with small dictionaries, to a mock of Cloudflare's API.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Miniflare } from "miniflare";
import { afterAll, describe, expect, test } from "vitest";
import { deploy } from "../../scripts/deploy/deploy.ts";
import { wranglerFor } from "../../scripts/deploy/run-wrangler.ts";
import { ROOT, WRANGLER_CONFIG } from "../../scripts/paths.ts";
import { Dictionary } from "../../src/index.ts";
import { BOARD, DICTIONARIES, sampleData } from "../server/sample-data.ts";
import { startMockCloudflare } from "./mock-cloudflare.ts";

const cloudflare = await startMockCloudflare();
const { account } = cloudflare;
const folder = mkdtempSync(join(tmpdir(), "boggle-buddy-project-"));
const config = join(folder, "wrangler.toml");
const data = join(folder, "data");

/** Nothing of the user's own environment, so no account of theirs can be reached. */
const signedOut = {
  PATH: process.env.PATH,
  HOME: folder,
  WRANGLER_CACHE_DIR: join(folder, "cache"),
  CLOUDFLARE_API_BASE_URL: cloudflare.url,
};
const env = { ...signedOut, CLOUDFLARE_ACCOUNT_ID: "account", CLOUDFLARE_API_TOKEN: "token" };

afterAll(() => {
  cloudflare.stop();
  rmSync(folder, { recursive: true });
});

/** Writes a project as the build would leave it, with these English words. */
async function build(words, editSettings = (toml) => toml) {
  const { catalog, values } = await sampleData({
    en: Dictionary.fromWords(words, { lang: "en" }),
    fr: DICTIONARIES.fr,
  });
  for (const name of ["data", "public"]) mkdirSync(join(folder, name), { recursive: true });
  for (const [key, bytes] of values) writeFileSync(join(data, key), bytes);
  writeFileSync(join(folder, "catalog.json"), JSON.stringify(catalog));
  const toml = readFileSync(WRANGLER_CONFIG, "utf8").replace(/^main = .*/m, `main = '${ROOT}/src/worker/index.ts'`);
  writeFileSync(config, `${editSettings(toml)}\n[alias]\n"#catalog" = '${join(folder, "catalog.json")}'\n`);
  return catalog;
}

/** Deploys, and gives what happened to the account. */
async function run(catalog, options) {
  account.events.length = 0;
  await deploy({ config, catalog, data, env, report: () => {}, patienceMs: 0, ...options });
  expect(account.unknownRoutes).toEqual([]);
  return account.events;
}

const liveVersion = () => account.versions.find(({ id }) => id === account.deployments[0].versions[0].version_id);

/** Runs the code that is live, over the namespace that it is bound to. */
async function liveWords() {
  const { script, metadata } = liveVersion();
  const { name, namespace_id } = metadata.bindings.find(({ type }) => type === "kv_namespace");
  const modules = [{ type: "ESModule", path: "index.js", contents: script }];
  const miniflare = new Miniflare({ modules, compatibilityDate: metadata.compatibility_date, kvNamespaces: [name] });
  try {
    const kv = await miniflare.getKVNamespace(name);
    for (const [key, bytes] of account.namespaces.find(({ id }) => id === namespace_id).values)
      await kv.put(key, bytes);
    const answer = await (await miniflare.dispatchFetch(`http://localhost/api/solve?board=${BOARD}`)).json();
    return answer.words?.map(({ word }) => word) ?? answer;
  } finally {
    await miniflare.dispose();
  }
}

const keysOf = ({ dictionaries }) => Object.values(dictionaries).map(({ key }) => key);

describe("with nothing deployed", () => {
  test("a dry run needs no account and changes nothing", async () => {
    const lines = [];
    expect(
      await run(await build(["open"]), { dryRun: true, env: signedOut, report: (line) => lines.push(line) }),
    ).toEqual([]);
    expect(lines).toEqual([expect.stringContaining("boggle-buddy-data must hold 2 keys")]);
    expect(account.namespaces).toHaveLength(1);
  });

  test("a deploy with no account says how to sign in", async () => {
    await expect(run(await build(["open"]), { env: signedOut })).rejects.toThrow("npx wrangler login");
  });

  test("a new account, which would refuse the Worker, is told what to do before anything is uploaded", async () => {
    await expect(run(await build(["open"]))).rejects.toThrow("https://dash.cloudflare.com/account/workers/onboarding");
    expect([account.events, account.namespaces.length]).toEqual([[], 1]);
    const upload = { method: "PUT", headers: { Authorization: "Bearer token" } };
    const refusal = await fetch(`${cloudflare.url}/accounts/account/workers/scripts/boggle-buddy`, upload);
    expect(await refusal.json()).toMatchObject({ errors: [{ code: 10063 }] });
  });

  test("damaged data is never uploaded", async () => {
    const catalog = await build(["open"]);
    writeFileSync(join(data, catalog.dictionaries.fr.key), "damaged");
    await expect(run(catalog)).rejects.toThrow("is damaged");
    expect(account.events).toEqual([]);
  });
});

// Each step starts from the account that the one before left.
describe("an account's life", () => {
  test("the first deploy creates the namespace, and fills it before the code goes live", async () => {
    account.subdomain = "example";
    const catalog = await build(["open"]);
    const settings = readFileSync(config, "utf8");
    expect(await run(catalog)).toEqual([...keysOf(catalog), "live"]);
    expect(account.namespaces.map(({ title }) => title)).toEqual(["boggle-buddy-data-old", "boggle-buddy-data"]);
    expect(await liveWords()).toEqual(["open"]);
    expect(liveVersion().metadata.bindings).toContainEqual(
      expect.objectContaining({ simple: { limit: 1200, period: 60 } }),
    );
    expect(liveVersion().metadata.bindings).toContainEqual(
      expect.objectContaining({ type: "durable_object_namespace", class_name: "TableObject" }),
    );
    expect(liveVersion().metadata.migrations.steps).toEqual([{ new_sqlite_classes: ["TableObject"] }]);
    expect(liveVersion().metadata.assets.jwt).toBe("assets");
    expect(readFileSync(config, "utf8")).toBe(settings);
  });

  test("unchanged data is not uploaded again", async () => {
    expect(await run(await build(["open"]))).toEqual(["live"]);
    expect(account.namespaces).toHaveLength(2);
  });

  test("code whose data did not arrive is not deployed", async () => {
    const catalog = await build(["open", "lean"]);
    account.dropped.add(catalog.dictionaries.en.key);
    await expect(run(catalog)).rejects.toThrow("KV still lacks 1 key");
    account.dropped.clear();
    expect(account.events).toEqual([]);
  });

  test("an update uploads only what changed", async () => {
    const catalog = await build(["open", "lean"]);
    expect(await run(catalog)).toEqual([catalog.dictionaries.en.key, "live"]);
    expect(await liveWords()).toEqual(["lean", "open"]);
  });

  test("a rollback finds the keys of the code that it brings back", async () => {
    await wranglerFor(config, env).quietly("rollback", "--yes", "--message", "test");
    expect(await liveWords()).toEqual(["open"]);
  });

  test("uploading all mends a damaged value, in the namespace that the settings name", async () => {
    const catalog = await build(["pager"], (toml) => toml.replace('binding = "DATA"', '$&\nid = "0ther"'));
    account.namespaces[0].values.set(catalog.dictionaries.en.key, new Uint8Array(4));
    expect(await run(catalog, { uploadAll: true })).toEqual([...keysOf(catalog), "live"]);
    expect(account.namespaces[0].values.size).toBe(2);
    expect(await liveWords()).toEqual(["pager"]);
  });
});
