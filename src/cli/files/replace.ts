import {
  accessSync,
  chmodSync,
  constants,
  lstatSync,
  mkdirSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, resolve } from "node:path";
import { isInput } from "./read.js";

/** Where a path's symbolic links lead, even if no file is there yet. */
function followLinks(path: string): string {
  if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  return followLinks(resolve(realpathSync(dirname(path)), readlinkSync(path)));
}

/** Writes a draft beside the file, and renames it only when it is whole. */
export function replaceFile(path: string, text: string): void {
  const old = statSync(path, { bigint: true, throwIfNoEntry: false });
  if (old && isInput(old)) throw new Error("it is an input of this command, and would be lost; name another file");
  // A device or a pipe has nothing to lose, and must stay what it is.
  if (old && !old.isFile()) {
    writeFileSync(path, text);
    return;
  }
  if (old) accessSync(path, constants.W_OK);
  else mkdirSync(dirname(path), { recursive: true });
  const file = followLinks(path);
  const draft = join(dirname(file), `.jugs-${process.pid}-${Math.random().toString(36).slice(2)}.tmp`);
  try {
    writeFileSync(draft, text, { flag: "wx" });
    if (old) chmodSync(draft, Number(old.mode));
    renameSync(draft, file);
  } finally {
    rmSync(draft, { force: true });
  }
}
