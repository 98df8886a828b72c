import { HttpRefusal } from "../api/problem.ts";

/** The period of the limits on an address, and the longest that the binding can have. */
export const LIMIT_SECONDS = 60;

/** Counts the request against its address. A table's requests have a far higher ceiling, and a limit for each table. */
export function isAddressWithinLimit(request: Request, env: Cloudflare.Env): Promise<boolean> {
  const isAtTable = request.url.startsWith("/api/tables/", request.url.indexOf("/", "https://".length));
  return isWithinLimit(isAtTable ? env.TABLE_ADDRESS_LIMIT : env.RATE_LIMIT, networkOf(request));
}

/** Counts one request against the key. A limiter that is missing or fails lets it through: the game matters more. */
export async function isWithinLimit(limiter: RateLimit | undefined, key: string | undefined): Promise<boolean> {
  if (!limiter || key === undefined) return true;
  try {
    return (await limiter.limit({ key })).success;
  } catch (error) {
    console.error(`Cannot apply the rate limit: ${error}`);
    return true;
  }
}

export function tooManyRequests(): HttpRefusal {
  return new HttpRefusal("too-many-requests", (texts) => texts.tooManyRequests, { "Retry-After": `${LIMIT_SECONDS}` });
}

/**
 * Whose request it is, or undefined for one that is not counted. One IPv6 connection has a whole /64 of addresses to
 * choose from, so they count as one.
 */
export function networkOf({ headers, method }: Request): string | undefined {
  const address = headers.get("CF-Connecting-IP");
  // A refused preflight would hide the 429 from the script that is calling.
  if (!address || method === "OPTIONS") return undefined;
  if (address.includes(".")) return address;
  const [head = [], tail = []] = address.split("::").map((half) => (half ? half.split(":") : []));
  const zeros = Array<string>(Math.max(0, 8 - head.length - tail.length)).fill("0");
  return [...head, ...zeros, ...tail].slice(0, 4).join(":");
}
