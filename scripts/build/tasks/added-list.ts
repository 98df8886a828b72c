import { Dictionary } from "../../../src/engine/lexicon/dictionary.ts";
import { readAddedList } from "../../lists/added-lists.ts";
import { writeDictionary } from "../packed-dictionary.ts";

const [output = "", lang = ""] = process.argv.slice(2);
const { words, fold } = readAddedList(lang);
writeDictionary(output, Dictionary.fromWords(words, { lang: fold }));
