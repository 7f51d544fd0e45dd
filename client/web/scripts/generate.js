// Makes what the sources import but Git does not hold: the TypeScript of proto/.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

const web = fileURLToPath(new URL("..", import.meta.url));
const protos = path.join(web, "../../proto");
const generated = path.join(web, "generated");
const names = ["action", "character", "club", "party", "view", "watching", "wire"];

const changedAt = (file) => fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const sources = names.map((name) => path.join(protos, `warren/v1/${name}.proto`));
const inputs = [...sources, path.join(web, "package-lock.json")];

if (Math.max(...inputs.map(changedAt)) > changedAt(path.join(generated, "warren/v1/wire_pb.ts"))) {
  fs.mkdirSync(generated, { recursive: true });
  execFileSync(
    process.env.PROTOC ?? "protoc",
    [
      `--plugin=${path.join(web, "node_modules/.bin/protoc-gen-es")}`,
      `--proto_path=${protos}`,
      `--es_out=${generated}`,
      "--es_opt=target=ts",
      ...sources,
    ],
    { stdio: "inherit" },
  );
}

// The tests are outside this package, and find its dependencies through a link.
const link = path.join(web, "../../tests/web/node_modules");
if (fs.existsSync(path.dirname(link)) && !fs.lstatSync(link, { throwIfNoEntry: false })) {
  fs.symlinkSync("../../client/web/node_modules", link);
}
