import { buildAll } from "./build.ts";

buildAll();
