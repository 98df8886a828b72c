import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { locate } from "../../words/packages.ts";

/** The entries of a dictionary in the format of dictd. Its address has no ending. */
export function dictdEntries(address: string): string[] {
  const file = locate(address);
  const text = gunzipSync(readFileSync(`${file}.dict.dz`));
  const places = new Set(readFileSync(`${file}.index`, "utf8").match(/(?<=\t)\S+\t\S+/g));
  return Array.from(places, (place) => {
    const [start = 0, length = 0] = place.split("\t").map(numberIn);
    return text.toString("utf8", start, start + length);
  });
}

/** dictd writes a number with the digits of base64. */
const numberIn = (digits: string) => Buffer.from(digits.padStart(8, "A"), "base64").readUIntBE(0, 6);
