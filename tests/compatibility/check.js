// node check.js FOLDER: lists what the stylesheets and scripts below it use that an old browser lacks.
import { readdirSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { checkScript, ownMembers } from "./scripts.js";
import { checkStyles } from "./stylesheets.js";

const CHECKS = { ".css": (text) => checkStyles(text), ".js": (text) => checkScript(text, ours) };
const folder = process.argv[2];
const read = (file) => readFileSync(join(folder, file), "utf8");
const files = readdirSync(folder, { recursive: true }).filter((file) => extname(file) in CHECKS).sort();
const ours = new Set(files.filter((file) => extname(file) === ".js").map(read).flatMap(ownMembers));

for (const file of files) {
  for (const [line, fault] of CHECKS[extname(file)](read(file))) console.log(`${file}:${line}: ${fault}`);
}
