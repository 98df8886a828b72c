// A PNG with a palette: https://www.w3.org/TR/png/
import { PALETTE } from "./canvas.ts";
import { paintBoard } from "./paint-board.ts";
import type { Scene } from "./scene.ts";

const SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
/** Eight bits for a pixel, which names a colour of the palette; then the defaults of compression, filter and interlace. */
const PIXEL_FORMAT = [8, 3, 0, 0, 0];

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? 0xedb88320 ^ (crc >>> 1) : crc >>> 1;
  return crc;
});

export async function boardPng(scene: Scene): Promise<Uint8Array<ArrayBuffer>> {
  const { width, height, rows } = paintBoard(scene);
  // The runtime's own zlib needs no compiling, which matters on an isolate's first request.
  const deflated = new Blob([rows]).stream().pipeThrough(new CompressionStream("deflate"));
  return pngFile(width, height, new Uint8Array(await new Response(deflated).arrayBuffer()));
}

export function pngFile(width: number, height: number, deflatedRows: Uint8Array): Uint8Array<ArrayBuffer> {
  return joined([
    SIGNATURE,
    chunk("IHDR", [...fourBytes(width), ...fourBytes(height), ...PIXEL_FORMAT]),
    chunk("PLTE", PALETTE),
    chunk("IDAT", deflatedRows),
    chunk("IEND", []),
  ]);
}

function chunk(type: string, data: ArrayLike<number>): Uint8Array {
  const checked = joined([Array.from(type, (letter) => letter.charCodeAt(0)), data]);
  let crc = -1;
  for (let at = 0; at < checked.length; at++) crc = CRC_TABLE[(crc ^ checked[at]!) & 0xff]! ^ (crc >>> 8);
  return joined([fourBytes(data.length), checked, fourBytes(~crc)]);
}

const fourBytes = (number: number) => [24, 16, 8, 0].map((shift) => (number >>> shift) & 0xff);

function joined(parts: readonly ArrayLike<number>[]): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const part of parts) {
    bytes.set(part, at);
    at += part.length;
  }
  return bytes;
}
