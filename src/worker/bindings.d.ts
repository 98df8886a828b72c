// The bindings of wrangler.toml.
declare namespace Cloudflare {
  interface Env {
    ASSETS: Fetcher;
    DATA: KVNamespace;
    TABLES: DurableObjectNamespace;
    RATE_LIMIT?: RateLimit;
    TABLE_LIMIT?: RateLimit;
    TABLE_TRAFFIC_LIMIT?: RateLimit;
    TABLE_ADDRESS_LIMIT?: RateLimit;
    WRONG_CODE_LIMIT?: RateLimit;
    VERSION?: WorkerVersionMetadata;
  }
}

// Preact's types bring the DOM's with them, whose reader hides the Workers one.
interface ReadableStreamBYOBReader {
  readAtLeast<View extends ArrayBufferView>(least: number, view: View): Promise<ReadableStreamReadResult<View>>;
}

// The DOM's `crypto`, which the page components bring in, hides this part of the Worker's.
interface Crypto {
  DigestStream: typeof DigestStream;
}
