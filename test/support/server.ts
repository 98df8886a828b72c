export { startServer } from "../../scripts/server.ts";
