// test/browser/offline.test.ts weighs what a phone keeps.
import { expect, test } from "vitest";
import { PAGES } from "../../src/server/pages/static-pages.ts";
import { READERS } from "../../src/texts/readers.ts";
import { firstFiles, gzippedBytes } from "../support/weights.ts";

const names = PAGES.map(({ name }) => name);
const heaviest = (filesFor) => Math.max(...READERS.map((reader) => gzippedBytes(filesFor(reader))));

test.each(names)("as a first page, %s is within 55 KB gzipped for every reader", (page) => {
  expect(heaviest((reader) => firstFiles(page, reader))).toBeLessThanOrEqual(55_000);
});

test.each(names)("after the front page, %s is within 25 KB more", (page) => {
  const further = (reader) => firstFiles(page, reader).filter((path) => !firstFiles("front", reader).includes(path));
  expect(heaviest(further)).toBeLessThanOrEqual(25_000);
});
