import type { Context } from "hono";
import { bodyLimit } from "hono/body-limit";
import type { Fields } from "../api/fields.ts";
import { MAX_BODY_BYTES } from "../api/limits.ts";
import { HttpRefusal } from "../api/problem.ts";
import { decodeText } from "../engine/decode-text.ts";

const notJson = () => new HttpRefusal("bad-parameter", (texts) => texts.notJson);

const limitBody = bodyLimit({
  maxSize: MAX_BODY_BYTES,
  onError() {
    throw new HttpRefusal("too-large", (texts) => texts.bodyTooLarge({ kibibytes: MAX_BODY_BYTES / 1024 }));
  },
});

/** A request's JSON object. Its declared type is ignored, since `curl -d` and `fetch` both declare another. */
export async function readBody(c: Context): Promise<Fields> {
  let body: unknown;
  try {
    // Run from here, the middleware leaves each route with one handler, for which Hono has a faster path.
    await limitBody(c, async () => {
      body = JSON.parse(decodeText(new Uint8Array(await c.req.arrayBuffer())));
    });
  } catch (error) {
    throw error instanceof HttpRefusal ? error : notJson();
  }
  if (typeof body !== "object" || body === null || Array.isArray(body)) throw notJson();
  return body as Fields;
}
