import { readFields } from "../../api/fields.ts";
import { boardPng } from "../../picture/png.ts";
import { boardSvg } from "../../picture/svg.ts";
import type { AppContext } from "../env.ts";
import { conditional, OPEN_HEADERS } from "../respond.ts";
import { imageQuery, sceneFor } from "./request.ts";

const TYPES = { png: "image/png", svg: "image/svg+xml" };

export async function imageResponse(c: AppContext): Promise<Response> {
  const { format = "png", ...request } = readFields(imageQuery, c.req.query());
  const scene = sceneFor(request, c.env.store.catalog);
  const body = format === "png" ? await boardPng(scene) : boardSvg(scene);
  const headers = { ...OPEN_HEADERS, "Content-Type": TYPES[format], "Cache-Control": "public, max-age=86400" };
  const { release } = c.env;
  return release === undefined
    ? new Response(body, { headers })
    : conditional(c, `W/"${release}"`, headers, () => body);
}
