// The released packages that the localisation cases refer to. Needs npm and micromamba.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";

export function readPackages(setDir) {
  return JSON.parse(fs.readFileSync(path.join(setDir, "packages.json"), "utf8"));
}

export function fetchDjango(setDir, sourcesDir) {
  const isWanted = ({ name, version }) => name === "Django" && version === "4.0";
  return fetchSources(readPackages(setDir).find(isWanted), sourcesDir);
}

/** Fills `root` with copies of Django, and returns how many files that makes. */
export function copyDjango(setDir, sourcesDir, root, copies) {
  const django = fetchDjango(setDir, sourcesDir);
  const files = fs.readdirSync(django, { recursive: true }).filter((file) => file.endsWith(".py"));
  for (let copy = 0; copy < copies; copy++) {
    const folder = path.join(root, `copy${copy}`);
    fs.cpSync(django, folder, { recursive: true });
    // Equal files would share one parse.
    for (const file of files) fs.appendFileSync(path.join(folder, file), `# ${copy}\n`);
  }
  return files.length * copies;
}

/** The folder that holds just this package's candidate files, fetched on first use. */
export function fetchSources(entry, sourcesDir) {
  const root = path.resolve(sourcesDir, `${entry.name}-${entry.version}`);
  if (fs.existsSync(root)) return root;
  fs.mkdirSync(sourcesDir, { recursive: true });
  const work = fs.mkdtempSync(path.resolve(sourcesDir, "fetch-"));
  const unpacked = entry.registry === "npm" ? fromNpm(entry, work) : fromConda(entry, work);
  const files = entry.include
    .flatMap((folder) =>
      fs
        .readdirSync(path.join(unpacked, folder), { recursive: true })
        .map((file) => path.join(folder, file)),
    )
    .filter((file) => file.endsWith(entry.extension) && !file.endsWith(".min.js"));
  if (files.length !== entry.files)
    throw new Error(`${root}: ${files.length} files, expected ${entry.files}`);
  for (const file of files) fs.cpSync(path.join(unpacked, file), path.join(work, "kept", file));
  fs.renameSync(path.join(work, "kept"), root);
  fs.rmSync(work, { recursive: true });
  return root;
}

function fromNpm({ name, version }, cwd) {
  const tarball = execFileSync("npm", ["pack", "--silent", `${name}@${version}`], {
    cwd,
    encoding: "utf8",
  });
  execFileSync("tar", ["xf", tarball.trim()], { cwd });
  return path.join(cwd, "package");
}

function fromConda({ condaForge, include }, work) {
  const prefix = path.join(work, "prefix");
  execFileSync("micromamba", [
    "create",
    "-qy",
    "--no-deps",
    "-p",
    prefix,
    "-c",
    "conda-forge",
    condaForge,
  ]);
  const marker = path.join("site-packages", include[0], "__init__.py");
  const found = fs.readdirSync(prefix, { recursive: true }).find((file) => file.endsWith(marker));
  return found ? path.resolve(prefix, found, "../..") : prefix;
}
