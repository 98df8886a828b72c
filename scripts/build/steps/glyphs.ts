// Makes build/glyphs.json, the letters of the pictures of boards.
import { join } from "node:path";
import { ROOT } from "../../paths.ts";
import { drawGlyphs } from "../../picture/draw-glyphs.ts";
import { writeWhole } from "../files.ts";

writeWhole(join(ROOT, "build/glyphs.json"), JSON.stringify(drawGlyphs()));
