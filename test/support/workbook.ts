import { zipSync } from "fflate";

const SCHEMAS = "http://schemas.openxmlformats.org";

/** An .xlsx file with one sheet of these texts. */
export function workbookOf(rows) {
  const texts = rows.flat();
  let next = 0;
  const cell = (column, row) => `<c r="${"ABCDEF"[column]}${row + 1}" t="s"><v>${next++}</v></c>`;
  const sheet = rows.map((cells, row) => `<row r="${row + 1}">${cells.map((_, at) => cell(at, row)).join("")}</row>`);
  const relation = (id, type, target) =>
    `<Relationship Id="${id}" Type="${SCHEMAS}/officeDocument/2006/relationships/${type}" Target="${target}"/>`;
  return zipOf({
    "xl/workbook.xml": `<workbook xmlns:r="${SCHEMAS}/officeDocument/2006/relationships"><sheets><sheet name="Words" sheetId="1" r:id="rId1"/></sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${relation("rId1", "worksheet", "worksheets/sheet1.xml")}${relation("rId2", "sharedStrings", "sharedStrings.xml")}</Relationships>`,
    "xl/sharedStrings.xml": `<sst>${texts.map((text) => `<si><t>${text}</t></si>`).join("")}</sst>`,
    "xl/worksheets/sheet1.xml": `<worksheet><sheetData>${sheet.join("")}</sheetData></worksheet>`,
  });
}

const zipOf = (files) =>
  Buffer.from(zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)]))));
