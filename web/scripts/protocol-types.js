// Writes src/protocol.ts from the protocol's JSON Schema. With --check, fails if it is stale.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { compile } from "json-schema-to-typescript";

const file = new URL("../src/protocol.ts", import.meta.url);
const printed = execFileSync("python", ["-m", "overheard_client.protocol.schema"]);

// A field's title, or any keyword beside a $ref, would become a needless type of its own.
const schema = JSON.parse(printed, (key, value) => {
  if (key === "maxItems" || (key === "title" && typeof value === "string")) return undefined;
  return value?.$ref ? { $ref: value.$ref } : value;
});
const roots = Object.keys(schema.$defs).map((name) => ({ $ref: `#/$defs/${name}` }));

const compiled = await compile({ ...schema, anyOf: roots }, "Protocol", {
  bannerComment: "// Generated from overheard_client.protocol by `make types`. Do not edit.",
  additionalProperties: false,
  style: { printWidth: 100, bracketSpacing: true },
});
// The union of every type serves only to have each of them compiled.
const types = compiled.replace(/export type Protocol =[^;]*;\n/, "");

if (!process.argv.includes("--check")) {
  writeFileSync(file, types);
} else if (readFileSync(file, "utf8") !== types) {
  process.stderr.write("web/src/protocol.ts is stale: run `make types`.\n");
  process.exitCode = 1;
}
