// The alarm and the wake lock, in a Chromium that follows Safari's rules, and the syntax that Safari 16 lacks.
import { readdirSync, readFileSync } from "node:fs";
import { buildSync, transformSync } from "esbuild";
import { describe, expect, test } from "vitest";
import { hasBrowser, useSite } from "../support/browser.ts";
import { setHidden } from "../support/device.ts";

const site = useSite();

async function pageWith(module, safari) {
  const page = await site.newPage();
  await page.clock.install();
  await page.addInitScript(safari);
  await page.goto("/robots.txt");
  const options = { entryPoints: [module], bundle: true, write: false, globalName: "exported" };
  await page.evaluate(`${buildSync(options).outputFiles[0].text}; void (globalThis.module = exported)`);
  return page;
}

describe.skipIf(!hasBrowser)("on an iPhone", () => {
  test("the alarm plays through the mute switch, and then gives the sound back", async () => {
    const page = await pageWith("src/browser/alarm.ts", () => {
      delete Navigator.prototype.vibrate;
      navigator.audioSession = { type: "auto" };
      globalThis.notes = [];
      OscillatorNode.prototype.stop = () => globalThis.notes.push(navigator.audioSession.type);
    });
    await page.evaluate("module.armAlarm()");
    await page.tap("body");
    expect(await page.evaluate("navigator.audioSession.type")).toBe("auto");
    await page.evaluate("module.soundAlarm()");
    expect(await page.evaluate("notes")).toEqual(Array(6).fill("playback"));
    await page.clock.fastForward(3_000);
    expect(await page.evaluate("navigator.audioSession.type")).toBe("auto");
  });

  test("the wake lock is taken again when the page returns, or failing that at the next tap", async () => {
    const page = await pageWith("src/browser/stay-awake.ts", () => {
      globalThis.held = new Set();
      navigator.wakeLock.request = async () => {
        if (globalThis.needsTap && event?.type !== "click") throw new DOMException("No tap.", "NotAllowedError");
        const lock = { released: false, release: () => (lock.released = globalThis.held.delete(lock)) };
        document.addEventListener("visibilitychange", lock.release, { capture: true, once: true });
        globalThis.held.add(lock);
        return lock;
      };
    });
    const locks = () => page.evaluate("held.size");
    await page.evaluate("module.stayAwake(true), module.stayAwake(true)");
    expect(await locks()).toBe(1);
    await setHidden(page, true);
    expect(await locks()).toBe(0);
    await setHidden(page, false);
    expect(await locks()).toBe(1);

    await page.evaluate("needsTap = true");
    await setHidden(page, true);
    await setHidden(page, false);
    expect(await locks()).toBe(0);
    await page.tap("body");
    expect(await locks()).toBe(1);
    await page.evaluate("module.stayAwake(false)");
    expect(await locks()).toBe(0);
  });
});

describe("what Safari 16.0 cannot read", () => {
  const built = (ending) =>
    ["sw.js", ...readdirSync("public/assets").map((name) => `assets/${name}`)]
      .filter((name) => name.endsWith(ending))
      .map((name) => [name, readFileSync(`public/${name}`, "utf8")]);
  const matches = (files, pattern) =>
    files.flatMap(([name, text]) => text.match(pattern)?.map((found) => `${name}: ${found}`) ?? []);
  const LOOKBEHIND = /\(\?<[=!].{0,30}/g;

  test("no script has a lookbehind, or a method of a later release", () => {
    const later =
      /\.(toSorted|toReversed|toSpliced|withResolvers|groupBy|isWellFormed|fromAsync|canParse)\(|AbortSignal\.any|new DecompressionStream/g;
    const scripts = built(".js");
    expect(matches(scripts, LOOKBEHIND)).toEqual([]);
    expect(matches(scripts, later)).toEqual([]);
    // The build hides a lookbehind in a string, where it fails only when it is reached.
    expect(transformSync("/(?<!a)b/.test(c)", { target: "safari16" }).code).toMatch(LOOKBEHIND);
  });

  test("no style has the text-decoration shorthand, and every page resets its menus' look", () => {
    const styles = built(".css");
    expect(matches(styles, /[{;]text-decoration:[^;}]* [^;}]*/g)).toEqual([]);
    const withMenus = styles.filter(([, text]) => /[,}]select[,{]/.test(text));
    expect(withMenus.length).toBeGreaterThan(0);
    expect(withMenus.filter(([, text]) => !/select\{[^}]*appearance:none/.test(text)).map(([name]) => name)).toEqual(
      [],
    );
  });
});
