import { buildDictionary } from "../../words/dictionary.ts";
import { writeDictionary } from "../packed-dictionary.ts";

const [output = "", code = ""] = process.argv.slice(2);
writeDictionary(output, await buildDictionary(code));
