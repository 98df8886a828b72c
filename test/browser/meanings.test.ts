import { describe, expect, test } from "vitest";
import { axeViolations, hasBrowser, scrollsSideways, useSite } from "../support/browser.ts";
import { answer, BOARD, button, check, unfold, wordField } from "../support/front-page.ts";

const site = useSite();
const FRENCH = "/b/PECH-MAIE-TRSL-ONUE?lang=fr";
const dialog = (page) => expect.poll(() => page.locator("dialog").innerText());
const beside = (page) => expect.poll(() => page.locator("#answer .translation").allInnerTexts());

describe.skipIf(!hasBrowser)("a translation", () => {
  test("stands beside the word in the verdict, the hint and the list", async () => {
    const page = await site.open(FRENCH, { viewport: { width: 320, height: 568 } });
    await check(page, "mais");
    await beside(page).toEqual(["but"]);
    await check(page, "péché");
    await beside(page).toEqual(["sin"]);
    await wordField(page).fill("mais");
    await button(page, "Hint").tap();
    await beside(page).toEqual(["but, corn"]);
    await unfold(page, "words");
    await expect.poll(() => page.locator("[name=pick][value=ail]").innerText()).toContain("garlic");
    expect(site.network.requests.filter((path) => path.includes("/data/meanings-"))).toHaveLength(3);
    expect([await axeViolations(page), await scrollsSideways(page)]).toEqual([[], false]);
  });

  test("is in the page that the Worker renders", async () => {
    const page = await site.open(`${FRENCH}&word=ami&ui=de`, { javaScriptEnabled: false });
    await beside(page).toEqual(["Freund"]);
  });

  test("comes from the API while the tables do not", async () => {
    site.network.rewrite = (path, body) => (path.includes("/data/meanings-") ? body.subarray(0, 100) : body);
    const page = await site.open(FRENCH);
    await check(page, "ami");
    await beside(page).toEqual(["friend"]);
    await unfold(page, "words");
    await page.locator("[name=pick][value=ail]").waitFor();
  });

  test("is neither shown nor fetched in the reader's own language", async () => {
    const page = await site.open(BOARD);
    await check(page, "ate");
    await answer(page).toContain("ate");
    await beside(page).toEqual([]);
    expect(site.network.requests.filter((path) => /meanings|define/.test(path))).toEqual([]);
  });
});

describe.skipIf(!hasBrowser)("the meaning dialog", () => {
  test("shows each reading with its article and its own picture", async () => {
    const page = await site.open(`${FRENCH}&word=mais`);
    await button(page, "Meaning").tap();
    const readings = expect.poll(() => page.locator(".reading").allInnerTexts());
    await readings.toEqual([
      expect.stringMatching(/^mais conjunction\s+but\s*$/),
      expect.stringMatching(/^le maïs noun\s+corn.*🌽/s),
    ]);
    expect(await axeViolations(page)).toEqual([]);
  });

  test("says so when a word has no meaning, and gives the link", async () => {
    const page = await site.open("/b/1x9:ZINZINULE?lang=fr&word=zinzinule");
    await button(page, "Meaning").tap();
    await dialog(page).toContain("We have no meaning for this word.");
    expect(await page.locator("dialog a").getAttribute("href")).toBe("https://en.wiktionary.org/wiki/zinzinule");
  });

  test("keeps its senses when voices arrive late, and takes no novelty voice", async () => {
    const page = await site.open(`${BOARD}?word=ate`);
    await page.evaluate(() => {
      speechSynthesis.getVoices = () => [];
    });
    await button(page, "Meaning").tap();
    await dialog(page).toMatch(/Base word: eat \(past\).*verb .*food.*choose another under “My language”/s);
    expect(await button(page, "Say it").count()).toBe(0);
    const before = await page.locator(".meaning").innerText();

    await page.evaluate(() => {
      window.SpeechSynthesisUtterance = function (text) {
        this.text = text;
      };
      speechSynthesis.getVoices = () => [
        { lang: "fr-FR", name: "Thomas", localService: true },
        { lang: "en-US", name: "Bad News", voiceURI: "Bad News", localService: true },
        { lang: "en-US", name: "Bulles", voiceURI: "com.apple.speech.synthesis.voice.Bubbles", localService: true },
        { lang: "en-US", name: "Google US English", localService: false },
        { lang: "en-GB", name: "Daniel", localService: true },
      ];
      speechSynthesis.speak = ({ text, voice }) => Object.assign(window, { spoken: [text, voice.name] });
      speechSynthesis.dispatchEvent(new Event("voiceschanged"));
    });
    await button(page, "Say it").tap();
    expect(await page.evaluate(() => window.spoken)).toEqual(["ate", "Daniel"]);
    expect(await page.locator(".meaning").innerText()).toBe(before);
  });
});
