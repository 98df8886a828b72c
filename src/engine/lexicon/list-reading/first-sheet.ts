import { dsvFormat } from "d3-dsv";
import { unzipSync, zipSync } from "fflate";
import readSheets from "read-excel-file/universal";
import { Refusal } from "../../../refusal.ts";
import { MAX_LIST_BYTES } from "../../limits.ts";

/** A workbook's first sheet that has any text, with tabs between its cells. */
export async function firstSheetText(bytes: Uint8Array): Promise<string> {
  try {
    const sheets = await readSheets(new Uint8Array(unpacked(bytes)).buffer);
    const rows =
      sheets.find(({ data }) => data.some((row) => row.some((cell) => typeof cell === "string")))?.data ?? [];
    const textOf = (cell: unknown) => (cell instanceof Date ? cell.toISOString().slice(0, 10) : `${cell ?? ""}`);
    return dsvFormat("\t").formatRows(rows.map((row) => row.map(textOf)));
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal("bad-parameter", (texts) => texts.badWorkbook);
  }
}

/**
 * The archive with its XML uncompressed. The library sets no limit on that, and would unpack a large sheet in a thread
 * made from a blob, which the pages' security policy forbids.
 */
function unpacked(bytes: Uint8Array): Uint8Array {
  let size = 0;
  const files = unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (!/\.(?:xml|rels)$/.test(name)) return false;
      size += originalSize;
      if (size <= MAX_LIST_BYTES) return true;
      throw new Refusal("too-large", (texts) => texts.workbookTooLarge({ mebibytes: MAX_LIST_BYTES / 2 ** 20 }));
    },
  });
  return zipSync(files, { level: 0 });
}
