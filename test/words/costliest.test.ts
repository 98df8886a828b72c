import { expect, test } from "vitest";
import { costOf } from "../../scripts/bench/cost.ts";
import { parseBoard, solve } from "../../src/index.ts";
import { built } from "./built.ts";

// The boards that `npm run bench -- --only costliest` found by hill-climbing.
test.each([
  ["de", "TtMINTT-ENIEEE-TTTTTN-SEEEEE-TTNIMT-ETENNEn"],
  ["en", "SODESE-MELIMN-AISAOI-NTRNTS-EAEIAE-CDPSRC"],
  ["es", "TANSOR-RRETAM-DASIEN-PECTRA-IRAOAR-SALMSI"],
  ["fr", "ZSNIErI-SEATSD-IARPEN-TTEROT-ENASIA-RISOnSP"],
  ["it", "EEEEIIc-LLLLIE-EEEOnCS-TTTRIN-EAAAtEA-RTVEgEIs"],
  ["it", "EoArIIII-STTCCI-IEAIIIa-SRTTTR-ArIIAEA-ACCITS"],
  ["nl", "ITADER-NLSNIG-EGETES-EDRENR-LENEDO-BIVGME"],
])("in %s, %s stays well inside the work budget", (lang, text) => {
  const board = parseBoard(text);
  expect(costOf(board, built(lang)).share).toBeLessThan(0.5);
  const { words } = solve(board, built(lang), { paths: true });
  expect(words.length).toBeGreaterThan(100);
  expect(words.filter(({ word, path }) => path.map((cell) => board.tiles[cell]).join("") !== word)).toEqual([]);
});
