import { describe, expect, test } from "vitest";
import { CREDITS } from "../../src/languages/credits.ts";
import { LANGUAGES } from "../../src/languages/index.ts";
import { textsFor } from "../../src/texts/generated/all.ts";
import { ENGINE_TEXTS } from "../../src/texts/generated/engine.ts";
import { READERS } from "../../src/texts/readers.ts";
import { hasBrowser, readyOffline, useSite } from "../support/browser.ts";
import {
  address,
  answer,
  BOARD,
  button,
  check,
  chooseReader,
  LETTERS,
  typeBoard,
  unfold,
} from "../support/front-page.ts";

const site = useSite();
const reader = (page) => expect.poll(() => page.locator("html").getAttribute("lang"));
const sheet = (page) => expect.poll(() => page.locator("dialog").innerText());

describe.skipIf(!hasBrowser)("the reader's language", () => {
  test("it can be changed, is remembered, and stays out of the address", async () => {
    const page = await site.open("/", { locale: "ja" });
    await typeBoard(page, `${LETTERS}speak\n`);
    await chooseReader(page, "Italiano");
    await answer(page).toContain(ENGINE_TEXTS.it.letterMissing({ letter: "K" }));
    await address(page).toBe(`${BOARD}?word=speak`);
    for (const path of ["/", "/credits", BOARD]) {
      await page.goto(path);
      await reader(page).toBe("it");
      await address(page).toBe(path);
    }
  });

  test("a page loads no other reader's texts", async () => {
    await site.open("/nl/");
    const scripts = site.network.requests.filter((path) => path.endsWith(".js"));
    const code = (await Promise.all(scripts.map(async (path) => (await fetch(site.url + path)).text()))).join();
    expect(READERS.filter((each) => code.includes(textsFor(each).front.howToAsk))).toEqual(["nl"]);
  });

  test("a German reader plays a French board, online and offline", async () => {
    const page = await site.open("/", { locale: "de", serviceWorkers: "allow" });
    await reader(page).toBe("de");
    async function playThrough() {
      await typeBoard(page, "chixxnexcotexxxx");
      await check(page, "Côté");
      await answer(page).toContain("cote, coté, côte, côté");
      await check(page, "chat");
      await answer(page).toContain(ENGINE_TEXTS.de.letterMissing({ letter: "A" }));
      await page.locator("[name=word]").fill("chi");
      await button(page, "Tipp").tap();
      await button(page, "E").tap();
      await button(page, "N").tap();
      await answer(page).toContain("„chien“ ist ein Wort.");
      await unfold(page, "words");
      await page.locator("[name=pick][value=chien]").tap();
      await sheet(page).toMatch(/le chien.*Hund.*🐕/su);
      expect(await page.locator("dialog a").getAttribute("href")).toMatch(/^https:\/\/de\.wiktionary\.org\/.*chien/);
    }
    await page.getByLabel("Sprache der Wörter").selectOption("fr");
    await playThrough();
    await readyOffline(page, "fr");
    await site.offline(async () => {
      await page.goto("/");
      await reader(page).toBe("de");
      await playThrough();
    });
  });
});

describe.skipIf(!hasBrowser)("words and meanings", () => {
  test.each([
    ["1x7:STRASSE?lang=de", "Straße"],
    ["1x3:AÑO?lang=es", "año"],
    ["1x5:COEUR?lang=fr", "cœur"],
  ])("%s lists %s as it is written", async (board, written) => {
    const page = await site.open(`/b/${board}&words=1`);
    await page.getByLabel("Filter").fill(written.normalize("NFD"));
    await expect.poll(() => page.locator("[name=pick]").allTextContents()).toEqual([expect.stringContaining(written)]);
    await page.locator("[name=word]").fill(written);
    await button(page, "Hint").tap();
    await answer(page).toContain(`“${written}” is a word.`);
  });

  test("an English word has its lemma and senses, and is spoken when there is a voice", async () => {
    const page = await site.open(`${BOARD}?word=ate`);
    await page.evaluate(() => {
      speechSynthesis.getVoices = () => [];
    });
    await button(page, "Meaning").tap();
    await sheet(page).toMatch(/Base word: eat \(past\).*verb .*food/s);
    expect(await button(page, "Say it").count()).toBe(0);
    await page.keyboard.press("Escape");

    await page.evaluate(() => {
      window.SpeechSynthesisUtterance = class {
        constructor(text) {
          this.text = text;
        }
      };
      speechSynthesis.getVoices = () => [{ lang: "fr-FR" }, { lang: "en-GB" }];
      speechSynthesis.speak = ({ text, lang }) => Object.assign(window, { spoken: [text, lang] });
    });
    await button(page, "Meaning").tap();
    await button(page, "Say it").tap();
    expect(await page.evaluate(() => window.spoken)).toEqual(["ate", "en-GB"]);
  });

  test("the credits are in the reader's language", async () => {
    const page = await site.open("/credits", { locale: "de" });
    await reader(page).toBe("de");
    const text = await page.locator("main").innerText();
    expect(text).toContain("Französisch");
    expect(text.replaceAll(/List of Dirty.*|the-german/g, "")).not.toMatch(/\b(and|with|the|others|contributors)\b/);
  });

  test("the credits name each source and licence, and link to the texts", async () => {
    const page = await site.open("/");
    await page.getByRole("link", { name: "Credits" }).tap();
    await page.getByText("trademark of Hasbro").waitFor();
    const text = await page.locator("main").innerText();
    for (const { name, licence } of CREDITS)
      expect([text.includes(name), text.includes(licence)]).toEqual([true, true]);
    const links = await page.locator("a[href^='/licences/']").evaluateAll((all) => all.map(({ href }) => href));
    expect(links).toHaveLength(LANGUAGES.length + ["meanings", "font", "scripts"].length);
    for (const link of links) expect(await (await fetch(link)).text()).toMatch(/licen[cs]e/i);
  });
});
