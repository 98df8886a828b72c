import { decodeText } from "../../engine/decode-text.ts";
import type { Fields } from "../fields.ts";
import { MAX_BODY_BYTES } from "../limits.ts";
import { HttpRefusal } from "../problem.ts";

const tooLarge = () => new HttpRefusal("too-large", (texts) => texts.bodyTooLarge(MAX_BODY_BYTES / 1024));
const notJson = () => new HttpRefusal("bad-parameter", (texts) => texts.notJson);

/** A request's JSON object. Its declared type is ignored, since `curl -d` and `fetch` both declare another. */
export async function readBody(request: Request): Promise<Fields> {
  if (Number(request.headers.get("Content-Length")) > MAX_BODY_BYTES) throw tooLarge();
  let body: unknown;
  try {
    body = JSON.parse(decodeText(await readBytes(request)));
  } catch (error) {
    throw error instanceof HttpRefusal ? error : notJson();
  }
  if (typeof body !== "object" || body === null || Array.isArray(body)) throw notJson();
  return body as Fields;
}

/** Stops at the limit, so a body sent without a length is never held whole. */
async function readBytes({ body }: Request): Promise<Uint8Array> {
  if (!body) throw notJson();
  const reader = body.getReader();
  const chunks: Uint8Array[] = [];
  let length = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    length += chunk.value.length;
    if (length > MAX_BODY_BYTES) {
      reader.releaseLock();
      throw tooLarge();
    }
    chunks.push(chunk.value);
  }
  const bytes = new Uint8Array(length);
  let offset = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, offset);
    offset += chunk.length;
  }
  return bytes;
}
