import type { Context } from "hono";
import type { DataStore } from "../api/data-store.ts";

/** What a host hands the app with each request. */
export interface Host {
  readonly store: DataStore;
  /** KV, which still holds the data of earlier releases. */
  readonly archive?: { get(key: string, type: "stream"): Promise<ReadableStream | null> };
  /** Differs whenever the code or the data does. Without it, answers carry no ETag. */
  readonly release?: string | undefined;
}

export interface AppEnv {
  Bindings: Host;
}

export type AppContext = Context<AppEnv>;
