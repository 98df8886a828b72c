// The bindings of wrangler.toml.
declare namespace Cloudflare {
  interface Env {
    DATA: KVNamespace;
    RATE_LIMIT?: RateLimit;
    VERSION?: WorkerVersionMetadata;
  }
}
