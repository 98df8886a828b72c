import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { formatBoard, roll } from "../../../src/index.ts";

// People keep and share seeds. If one of these fails, undo the change to the dice or the generator.

test.each([
  ["en", 4, "picnic", "RZON-ONUT-EWRD-TBAO"],
  ["en", 5, "picnic", "NLTPL-YEOTE-NAEIH-TITSU-SAWQuO"],
  ["en", 6, "picnic", "HThREIE-HIHCAN-OLEAMX-TSMNND-EWTRFB-ERSCNA"],
  ["fr", 4, "picnic", "ADCE-RNII-QLGE-RRVT"],
  ["fr", 5, "picnic", "PAOCT-ARGEU-GOMTN-AXITS-RRANH"],
  ["fr", 6, "picnic", "HNAIEV-MIARTZ-CHEASE-RAOTUE-ETECEI-NGORUA"],
  ["es", 4, "picnic", "ETIÑ-EOLE-SADB-TAAR"],
  ["es", 5, "picnic", "FRROD-PADSC-NCAUZ-ASTPU-YTAEE"],
  ["es", 6, "picnic", "GNIRSR-IOANON-TEAERF-ADBRHA-AAUYOS-ISNEBO"],
  ["de", 4, "picnic", "NNRA-SMIA-RQuNO-OTGO"],
  ["de", 5, "picnic", "UEMUH-ZIARH-NSTEL-BKDUA-ANEBN"],
  ["de", 6, "picnic", "RNETFE-GLSERD-HEILTN-TFBGRE-URLHRE-SVMZWE"],
  ["it", 4, "picnic", "NTOR-NNHG-AEUI-IELI"],
  ["it", 5, "picnic", "ETSAE-IDZBG-CALGF-DAZOR-MNANI"],
  ["it", 6, "picnic", "AISIAF-ILMLCV-OEILOC-ITIHEU-PITIES-ECETDI"],
  ["nl", 4, "picnic", "AEYR-UAOI-EEKI-NREN"],
  ["nl", 5, "picnic", "LSGRU-ISEHI-TREER-BCSEN-MDYSA"],
  ["nl", 6, "picnic", "DALYAE-GTAAIT-IBEAER-NOENSK-EGDSIT-VDRLIK"],
  ["en", 4, "", "SKOA-OMIY-ORNL-EAVH"],
  ["en", 4, "Picnic", "ANVR-HOAR-ONEH-OOII"],
  ["en", 4, "2027-03-09", "HUHR-RBNU-MOTL-ROVS"],
  ["en", 4, "été 🎲", "RUWE-LFBH-AEHE-DRSO"],
])("%s at size %i: the seed “%s” gives the board it always gave", (lang, size, seed, board) => {
  expect(formatBoard(roll({ seed, size, lang }))).toBe(board);
});

// One board shows a sixth of the faces. Two hundred show them all.
test.each([
  ["en", "f1ce29d56fd26060"],
  ["fr", "093a6ebfdc880197"],
  ["es", "0ae013c9b7ed9ceb"],
  ["de", "4016fa1e3b6144cc"],
  ["it", "7c5cd24a4df4a477"],
  ["nl", "be6c83deaffbbee4"],
  ["pt", "ec0bedc6962f7f9e"],
  ["pl", "262ab22181b52fda"],
  ["sv", "2d34c0ff3abd1489"],
  ["da", "4e9f1b4a2f6ae77a"],
  ["nb", "4a6ef2dd06ea215c"],
  ["cs", "c6c6e6880cda2af3"],
  ["ro", "226fa56b723e7386"],
  ["hr", "eff6069044f1873a"],
  ["ca", "2972fc6842a123ee"],
  ["ru", "62413631402c41b8"],
])("%s: no face of any die has changed", (lang, digest) => {
  const boards = [4, 5, 6].flatMap((size) =>
    Array.from({ length: 200 }, (_, seed) => formatBoard(roll({ seed: `${seed}`, size, lang }))),
  );
  expect(createHash("sha256").update(boards.join()).digest("hex").slice(0, 16)).toBe(digest);
});
