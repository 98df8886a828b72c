import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { Hono } from "hono";

/** As much of Cloudflare's API as wrangler uses to deploy and roll back, on loopback. */
export async function startMockCloudflare() {
  const account = {
    namespaces: [{ id: "0ther", title: "boggle-buddy-data-old", values: new Map() }],
    /** A new account has none. */
    subdomain: undefined,
    versions: [],
    /** The latest first. */
    deployments: [],
    /** The keys written and the versions made live, in order. */
    events: [],
    /** Keys that a bulk write leaves out, while it still reports success. */
    dropped: new Set(),
    unknownRoutes: [],
  };
  const app = routes(account);
  const server = createServer(async (incoming, outgoing) => {
    const { method, headers, url } = incoming;
    const body = method === "GET" ? undefined : await buffer(incoming);
    const response = await app.request(url, { method, headers, body });
    outgoing.writeHead(response.status, Object.fromEntries(response.headers)).end(await response.text());
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { account, url: `http://127.0.0.1:${server.address().port}/client/v4`, stop: () => server.close() };
}

function routes(account) {
  const ok = (result, more) => Response.json({ success: true, errors: [], messages: [], result, ...more });
  const fail = (status, code, message) => Response.json({ success: false, errors: [{ code, message }] }, { status });
  const valuesOf = (c) => account.namespaces.find(({ id }) => id === c.req.param("id")).values;

  async function addVersion(c) {
    const form = await c.req.formData();
    const metadata = JSON.parse(form.get("metadata"));
    const version = { id: randomUUID(), metadata, script: await form.get(metadata.main_module).text() };
    account.versions.push(version);
    return version;
  }
  function makeLive(id) {
    const deployment = { id: randomUUID(), created_on: new Date().toISOString(), source: "wrangler" };
    account.deployments.unshift({ ...deployment, versions: [{ version_id: id, percentage: 100 }] });
    account.events.push("live");
    return deployment;
  }

  return new Hono()
    .basePath("/client/v4/accounts/account")
    .use(async (c, next) => (c.req.header("Authorization") === "Bearer token" ? next() : fail(400, 9109, "Bad token")))
    .get("/storage/kv/namespaces", (c) =>
      ok(Number(c.req.query("page") ?? 1) > 1 ? [] : account.namespaces.map(({ id, title }) => ({ id, title }))),
    )
    .post("/storage/kv/namespaces", async (c) => {
      const namespace = { id: randomUUID().replaceAll("-", ""), title: (await c.req.json()).title };
      account.namespaces.push({ ...namespace, values: new Map() });
      return ok(namespace);
    })
    .get("/storage/kv/namespaces/:id/keys", (c) => {
      // One key to a page, so that a list must be followed to its end.
      const names = [...valuesOf(c).keys()];
      const at = Number(c.req.query("cursor") ?? 0);
      const cursor = at + 1 < names.length ? `${at + 1}` : "";
      return ok(
        names.slice(at, at + 1).map((name) => ({ name })),
        { result_info: { cursor } },
      );
    })
    .put("/storage/kv/namespaces/:id/bulk", async (c) => {
      for (const { key, value, base64 } of await c.req.json()) {
        if (account.dropped.has(key)) continue;
        valuesOf(c).set(key, new Uint8Array(Buffer.from(value, base64 ? "base64" : "utf8")));
        account.events.push(key);
      }
      return ok({ unsuccessful_keys: [...account.dropped] });
    })
    .get("/workers/services/:name", () =>
      account.versions.length > 0
        ? ok({ default_environment: { script: { tag: "tag", last_deployed_from: "wrangler" } } })
        : fail(404, 10007, "This Worker does not exist"),
    )
    .get("/workers/scripts", () => {
      const migration_tag = account.versions.findLast(({ metadata }) => metadata.migrations)?.metadata.migrations
        .new_tag;
      return ok(account.versions.length > 0 ? [{ id: "boggle-buddy", migration_tag }] : []);
    })
    .get("/workers/scripts/:name/settings", () => ok({ bindings: [] }))
    .patch("/workers/scripts/:name/script-settings", () => ok({}))
    .post("/workers/scripts/:name/assets-upload-session", () => ok({ buckets: [], jwt: "assets" }))
    .put("/workers/scripts/:name", async (c) => {
      if (!account.subdomain) return fail(403, 10063, "You need a workers.dev subdomain in order to proceed.");
      const { id } = await addVersion(c);
      makeLive(id);
      return ok({ deployment_id: id });
    })
    .post("/workers/scripts/:name/versions", async (c) =>
      ok({ id: (await addVersion(c)).id, resources: { script: {} } }),
    )
    .get("/workers/scripts/:name/versions/:id", (c) =>
      ok({ id: c.req.param("id"), metadata: { created_on: new Date().toISOString() } }),
    )
    .get("/workers/scripts/:name/deployments", () => ok({ deployments: account.deployments }))
    .post("/workers/scripts/:name/deployments", async (c) => ok(makeLive((await c.req.json()).versions[0].version_id)))
    .get("/workers/subdomain", () =>
      account.subdomain ? ok({ subdomain: account.subdomain }) : fail(404, 10007, "This account has no subdomain"),
    )
    .on(["GET", "POST"], "/workers/scripts/:name/subdomain", () => ok({ enabled: true, previews_enabled: true }))
    .notFound((c) => {
      account.unknownRoutes.push(`${c.req.method} ${c.req.path}`);
      return fail(404, 7003, "No route");
    });
}
