import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { ROOT } from "../../scripts/paths.ts";
import { drawBoard } from "../../scripts/photo/draw-board.ts";
import { axeViolations, doubleTap, hasBrowser, readyOffline, useSite } from "../support/browser.ts";
import { answer, button, check, faces, typeBoard } from "../support/front-page.ts";

const site = useSite();
const BOARD = "OEET-SPAG-JNEL-VERC";
/** A JPEG segment that says to turn the picture a quarter clockwise. */
const TURN_CLOCKWISE = Buffer.from("ffe100224578696600004d4d002a00000008000101120003000000010006000000000000", "hex");

/** A drawn picture as a JPEG. A camera held upright stores it on its side, with a note to turn it. */
async function jpegOf(page, { width, height, data }, { scale = 1, onItsSide = false } = {}) {
  const encoded = await page.evaluate(
    async ([bytes, width, height, scale, onItsSide]) => {
      const pixels = Uint8ClampedArray.from(atob(bytes), (byte) => byte.charCodeAt(0));
      const bitmap = await createImageBitmap(new ImageData(pixels, width, height));
      const canvas = document.createElement("canvas");
      [canvas.width, canvas.height] = (onItsSide ? [height, width] : [width, height]).map((side) => side * scale);
      const context = canvas.getContext("2d");
      context.scale(scale, scale);
      if (onItsSide) context.transform(0, -1, 1, 0, 0, width);
      context.drawImage(bitmap, 0, 0);
      return canvas.toDataURL("image/jpeg").split(",")[1];
    },
    [Buffer.from(data).toString("base64"), width, height, scale, onItsSide],
  );
  const plain = Buffer.from(encoded, "base64");
  return onItsSide ? Buffer.concat([plain.subarray(0, 2), TURN_CLOCKWISE, plain.subarray(2)]) : plain;
}

async function open(options = {}) {
  const page = await site.open("/", options);
  await page.locator("html[data-mounted]").waitFor({ state: "attached" });
  return page;
}

async function photograph(page, buffer, name = "board.jpg", mimeType = "image/jpeg") {
  const choosing = page.waitForEvent("filechooser");
  await button(page, "Take a photo").last().tap();
  await (await choosing).setFiles({ name, mimeType, buffer });
}

const dialog = (page) => page.getByRole("dialog");
const shownTiles = (page) => expect.poll(async () => (await dialog(page).locator(".tile").allTextContents()).join(""));

describe.skipIf(!hasBrowser)("a board from a photo", () => {
  test("offline, a picture leads to a verdict, once its missing die is mended", async () => {
    const page = await open({ serviceWorkers: "allow" });
    await readyOffline(page);
    const picture = await jpegOf(page, drawBoard("OEET-S_AG-JNEL-VERC"), { scale: 3, onItsSide: true });
    await site.offline(async () => {
      await page.reload();
      await page.locator("html[data-mounted]").waitFor({ state: "attached" });
      await photograph(page, picture);
      await shownTiles(page).toBe("OEETSAGJNELVERC");
      expect(await dialog(page).innerText()).toContain("The picture never leaves this device.");
      expect(await axeViolations(page)).toEqual([]);

      await doubleTap(dialog(page).getByRole("button", { name: /Row 4, column 2/ }));
      await dialog(page).getByText("which letter is it?").waitFor();
      await button(dialog(page), "Back").press("Enter");
      await page.getByRole("button", { name: /Row 2, column 2, doubtful/ }).press("Enter");
      await button(dialog(page), "P").press("Enter");
      await page.touchscreen.tap(5, 5);
      await button(page, "Corners").press("Enter");
      await button(page, "Read the board").press("Enter");
      await button(page, "Use this board").press("Enter");
      await expect.poll(() => faces(page)).toBe(BOARD);
      await check(page, "page");
      await answer(page).toMatch(/is valid/);
    });
  });

  test("where the board's edges are unclear, the player drags four corners", async () => {
    const page = await open();
    const corners = [
      [0.2, 0.05],
      [0.8, 0.05],
      [0.8, 0.95],
      [0.2, 0.95],
    ] as const;
    await photograph(page, await jpegOf(page, drawBoard(`${BOARD}-ABDK`, { style: "paper", corners })));
    await dialog(page).getByText("No whole board was found").waitFor();
    expect(await axeViolations(page)).toEqual([]);
    const frame = await page.locator(".outline").boundingBox();
    for (const [at, [x, y]] of corners.entries()) {
      await page.getByRole("button", { name: `Corner ${at + 1}` }).hover();
      await page.mouse.down();
      await page.mouse.move(frame.x + x * frame.width, frame.y + Math.min(y, 0.77) * frame.height);
      await page.mouse.up();
    }
    await button(page, "Read the board").press("Enter");
    await shownTiles(page).toBe(BOARD.replaceAll("-", ""));
  });

  test("a file that cannot be opened is explained, and the typed tiles stay", async () => {
    const page = await open();
    await typeBoard(page, "abc");
    await photograph(page, Buffer.from("words"), "list.txt", "text/plain");
    await dialog(page).getByText("This file is not a picture.").waitFor();
    await photograph(page, Buffer.from("ftypheic"), "IMG_1.HEIC", "image/heic");
    await dialog(page).getByText("save it as JPEG or PNG").waitFor();
    await page.keyboard.press("Escape");
    await expect.poll(() => faces(page)).toBe("ABC?-????-????-????");
  });

  test("a picture is pasted or dropped on a finished board, and only then are the reader's 150 KB fetched", async () => {
    const page = await site.open("/b/CAT-DOG");
    const sent = [];
    page.on("request", (request) => sent.push(request));
    expect(site.network.requests.join()).not.toContain("photo");
    for (const [type, board] of [
      ["paste", BOARD],
      ["drop", "ABCD-EFGH-JKLM-NPRS"],
    ]) {
      await page.evaluate(
        ([type, bytes]) => {
          const data = new DataTransfer();
          data.items.add(new File([new Uint8Array(bytes)], "board.jpg", { type: "image/jpeg" }));
          const Kind = type === "paste" ? ClipboardEvent : DragEvent;
          document.body.dispatchEvent(new Kind(type, { clipboardData: data, dataTransfer: data, bubbles: true }));
        },
        [type, [...(await jpegOf(page, drawBoard(board, { style: "screen" })))]],
      );
      await shownTiles(page).toBe(board.replaceAll("-", ""));
    }
    const paths = new Set(sent.map((request) => new URL(request.url()).pathname));
    expect([...paths].filter((path) => !path.startsWith("/assets/"))).toEqual([]);
    const sizes = [...paths].map((path) => gzipSync(readFileSync(join(ROOT, "public", path))).length);
    expect([...paths]).toContainEqual(expect.stringMatching(/photo-.*js$/));
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(150_000);
  });
});
