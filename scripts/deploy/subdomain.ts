// Cloudflare refuses a Durable Object, with error 10063, until the account has a workers.dev subdomain. Wrangler 4.86
// would find that out only after the data has been uploaded, and has no command that asks.
import { Failure } from "../failure.ts";
import { objectOf, type Wrangler } from "./run-wrangler.ts";

const API = "https://api.cloudflare.com/client/v4";
const NO_SUBDOMAIN = 10007;

interface Answer {
  success: boolean;
  errors: { code: number }[];
}

type SignIn = { type: "api_key"; key: string; email: string } | { type: "api_token" | "oauth"; token: string };

/** `account` is the one that the settings or the environment name, if they do. */
export async function requireSubdomain(
  wrangler: Wrangler,
  account: string | undefined,
  { env, report }: { env: NodeJS.ProcessEnv; report(line: string): void },
): Promise<void> {
  const signIn = await objectOf<SignIn>(wrangler, "auth", "token", "--json");
  const id = account ?? (await onlyAccount(wrangler));
  const headers: Record<string, string> =
    signIn.type === "api_key"
      ? { "X-Auth-Key": signIn.key, "X-Auth-Email": signIn.email }
      : { Authorization: `Bearer ${signIn.token}` };
  const address = `${env.CLOUDFLARE_API_BASE_URL ?? API}/accounts/${id}/workers/subdomain`;
  const answer = await fetch(address, { headers })
    .then((response) => response.json() as Promise<Answer>)
    .catch(() => undefined);
  if (answer?.success) return;
  // Behind a proxy that only wrangler knows, the deploy may still succeed.
  if (!answer?.errors.some(({ code }) => code === NO_SUBDOMAIN)) {
    return report("Could not check for a workers.dev subdomain. Error 10063 would mean that the account needs one.");
  }
  throw new Failure(
    [
      "This Cloudflare account has no workers.dev subdomain yet, and live tables need one. Nothing was uploaded.",
      `Choose one at https://dash.cloudflare.com/${id}/workers/onboarding, then deploy again.`,
    ].join("\n"),
  );
}

async function onlyAccount(wrangler: Wrangler): Promise<string> {
  const { accounts } = await objectOf<{ accounts: { id: string; name: string }[] }>(wrangler, "whoami", "--json");
  const [only, another] = accounts;
  if (only && !another) return only.id;
  const choices = accounts.map(({ id, name }) => `\n  ${id}  ${name}`).join("");
  throw new Failure(`Set CLOUDFLARE_ACCOUNT_ID to the account that you want to deploy to.${choices}`);
}
