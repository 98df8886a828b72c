import { HttpRefusal } from "../api/problem.ts";

/** The longest period that the binding can have. */
const RETRY_SECONDS = 60;

/** Counts the request against its address. A limiter that fails lets it through: the game matters more. */
export async function isWithinLimit(limiter: RateLimit, request: Request): Promise<boolean> {
  const address = request.headers.get("CF-Connecting-IP");
  // A refused preflight would hide the 429 from the script that is calling.
  if (!address || request.method === "OPTIONS") return true;
  try {
    return (await limiter.limit({ key: networkOf(address) })).success;
  } catch (error) {
    console.error(`Cannot apply the rate limit: ${error}`);
    return true;
  }
}

export function tooManyRequests(): HttpRefusal {
  return new HttpRefusal("too-many-requests", (texts) => texts.tooManyRequests, { "Retry-After": `${RETRY_SECONDS}` });
}

/** One IPv6 connection has a whole /64 of addresses to choose from, so they count as one. */
function networkOf(address: string): string {
  if (address.includes(".")) return address;
  const [head = [], tail = []] = address.split("::").map((half) => (half ? half.split(":") : []));
  const zeros = Array<string>(Math.max(0, 8 - head.length - tail.length)).fill("0");
  return [...head, ...zeros, ...tail].slice(0, 4).join(":");
}
