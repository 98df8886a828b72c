import { expect, test } from "vitest";
import { COLD_ROUTES } from "../../scripts/bench/cold-routes.ts";
import { createApp } from "../../src/server/app.ts";

test("the cold benchmark asks every GET route", () => {
  const app = createApp();
  const visit = { lang: "en", ui: "fr", round: 0, board: "AB-CD", word: "cab", key: "key" };
  const routesAt = (path) => app.router.match("GET", path.replace(/\?.*/, ""))[0].map(([[, route]]) => route.path);
  const asked = Object.values(COLD_ROUTES).flatMap((pathOf) => routesAt(pathOf(visit)));
  const unasked = app.routes.filter(({ method, path }) => method === "GET" && !asked.includes(path));
  // The form's address only redirects, and the other is the same page.
  expect(unasked.map(({ path }) => path)).toEqual(["/b", "/table/:code/"]);
});
