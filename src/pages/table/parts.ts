// What a phone that joins does not need at once.
import { lazy } from "../../ui/lazy.tsx";

export const loadSeated = () => import("./seated.ts");
const host = () => import("./host/index.ts");

export const Playing = lazy(async () => (await loadSeated()).Playing);
export const Results = lazy(async () => (await loadSeated()).Results, "reveal");
export const HostLobby = lazy(async () => (await host()).HostLobby, "host");
export const HostPlaying = lazy(async () => (await host()).HostPlaying, "host");
export const HostOnwards = lazy(async () => (await host()).HostOnwards, "host");
export const HostList = lazy(async () => (await host()).HostList, "host");
export const HostTools = lazy(async () => (await host()).HostTools, "host");
export const Television = lazy(async () => (await import("./television/television.tsx")).Television, "host", "reveal");
