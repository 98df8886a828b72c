import { expect, test } from "vitest";
import { hasBrowser, useSite } from "../support/browser.ts";

const site = useSite();

const post = async (path, body) =>
  (await fetch(`${site.url}/api/tables${path}`, { method: "POST", body: JSON.stringify(body) })).json();

test.runIf(hasBrowser)("a screen with no socket calls a 429 what it is, and then polls on", async () => {
  const { code } = await post("", {});
  const page = await site.newPage();
  await page.routeWebSocket(/live/, (socket) => socket.close());
  await page.goto(`/table/${code}?tv=1`);
  await page.getByText(code.slice(0, 3)).first().waitFor();

  const limited = { status: 429, headers: { "Retry-After": "1" }, contentType: "text/html", body: "<h1>Error 1027" };
  await page.route("/api/tables/**", (route) => route.fulfill(limited));
  await expect
    .poll(() => page.locator(".cut-off").allTextContents())
    .toEqual([expect.stringMatching(/Too many requests/)]);

  await post(`/${code}/players`, { name: "Annika" });
  await page.unroute("/api/tables/**");
  await page.getByText("Annika").waitFor();
  expect(await page.locator(".cut-off").count()).toBe(0);
});
