import { join } from "node:path";
import { buildMeanings } from "../../meanings/build.ts";
import { writeWhole } from "../files.ts";

const [output = ""] = process.argv.slice(2);
for (const [shard, bytes] of await buildMeanings()) writeWhole(join(output, shard), bytes);
