import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { ROOT } from "../../scripts/paths.ts";
import { EXAMPLES } from "../../src/pages/api/examples.ts";
import { BROWSER_EXAMPLE } from "../docs/markdown.ts";
import { hasBrowser, started, useSite } from "../support/browser.ts";
import {
  address,
  answer,
  BOARD,
  button,
  check,
  chooseList,
  faces,
  paste,
  typeBoard,
  unfold,
} from "../support/front-page.ts";
import { installLinked, succeeded } from "../support/project.ts";
import { run } from "../support/run.ts";

const site = useSite();
const tray = (page) => expect.poll(() => faces(page));
const ownList = (page) => expect.poll(() => page.locator("#own-list").innerText());

describe.skipIf(!hasBrowser)("input as people bring it", () => {
  test("a pasted text or file gives the board that the API reads", async () => {
    const page = await site.open("/");
    for (const content of [
      "C,A,,\n,T,S,\n,,E,A\n",
      " CA \nTSOE\nRNDE\n AD ",
      Buffer.from("\ufeff\tO\tE\r\nT\t\tS\r\n", "utf16le"),
      '[["a","b"],["c","qu"]]',
      `Can you beat ${site.url}${BOARD}?`,
    ]) {
      const text = typeof content === "string" ? content : content.toString("utf16le");
      const { board } = await (await fetch(`${site.url}/api/solve?board=${encodeURIComponent(text)}`)).json();
      await page.evaluate(() => document.activeElement.blur());
      await paste(page, content);
      await tray(page).toBe(board);
    }
  });

  test("a wild tile is typed, goes into the link, and shows the letter that it stood for", async () => {
    const page = await site.open("/");
    await typeBoard(page, "oeets?agjnelvercopen\n");
    await address(page).toBe("/b/OEET-S*AG-JNEL-VERC?word=open");
    await page.reload();
    await answer(page).toContain("“open” is valid");
    await tray(page).toBe("OEET-SPAG-JNEL-VERC");
  });

  test("an own list's notes show, and its column can be chosen and is kept", async () => {
    const page = await site.open(BOARD);
    await unfold(page, "options");
    await chooseList(page, "open,lean\npager,panel\n");
    await ownList(page).toContain("4 words");
    await page.getByLabel("Column of the words").selectOption("2");
    await ownList(page).toContain("2 words");
    await page.reload();
    await started(page);
    await check(page, "open");
    await answer(page).toContain("“open” is not in the dictionary.");

    await unfold(page, "options");
    await chooseList(page, "кот\nток\n");
    await expect.poll(() => page.locator("main").innerText()).toContain("no letter in common");
  });
});

test.skipIf(!hasBrowser)("every example at /api runs, and can be changed", async () => {
  const page = await site.open("/api");
  for (const [index, { name }] of EXAMPLES.entries()) {
    await button(page, "Run").nth(index).press("Enter");
    const output = page.locator("output").nth(index);
    if (name === "picture")
      await expect.poll(() => output.locator("img").evaluate((img) => img.naturalWidth)).toBe(560);
    else await expect.poll(() => output.innerText()).toMatch(/^200\n\{(?!.*ignored)/s);
  }
  await page.locator("textarea").first().fill("/api/check?board=abc");
  await button(page, "Run").first().press("Enter");
  await expect.poll(() => page.locator("output").first().innerText()).toMatch(/^400/);
});

test.skipIf(!hasBrowser)("the manual's example bundles, and loads its dictionary in a browser", async () => {
  const cwd = installLinked({
    "main.ts": BROWSER_EXAMPLE.code,
    "site/index.html": '<script type="module" src="main.js"></script>',
  });
  const [tool, ...args] = BROWSER_EXAMPLE.command.split(" ");
  await succeeded(run(join(ROOT, "node_modules/.bin", tool), args, { cwd }));
  const page = await site.newPage();
  await page.route("**/site/*", (route) => route.fulfill({ path: join(cwd, new URL(route.request().url()).pathname) }));
  await page.goto("/site/index.html");
  await expect.poll(() => page.locator("body").innerText()).toContain("coeur");
});
