import fs from "node:fs";
import path from "node:path";

const PACKAGES = path.join(import.meta.dirname, "../../node_modules/.pnpm");

/** The Markdown of the installed packages, by publisher, without code or links: text about software. */
export function readPackageProse() {
  const prose = new Map();
  for (const entry of fs.readdirSync(PACKAGES, { withFileTypes: true })) {
    if (!entry.isDirectory() || entry.name === "node_modules") continue;
    const owner = ownerOf(entry.name);
    const texts = markdownIn(path.join(PACKAGES, entry.name)).map((file) =>
      fs.readFileSync(file, "utf8").replace(/```[\s\S]*?```|\]\([^)]*\)|https?:\S+|<[^>]*>/g, " "),
    );
    prose.set(owner, [...(prose.get(owner) ?? []), ...texts]);
  }
  return [...prose.values()];
}

function ownerOf(folder) {
  const name = folder.split(/(?<=.)@/)[0].replace("+", "/");
  const manifest = path.join(PACKAGES, folder, "node_modules", name, "package.json");
  const { repository } = fs.existsSync(manifest) ? JSON.parse(fs.readFileSync(manifest)) : {};
  return /([\w-]+)\/[\w.-]+\/?$/.exec(repository?.url ?? repository)?.[1] ?? name;
}

/** Links lead to other packages, and are not followed. */
function markdownIn(folder) {
  return fs.readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const file = path.join(folder, entry.name);
    if (entry.isDirectory()) return markdownIn(file);
    return entry.isFile() && /^(?!licen).*\.md$/i.test(entry.name) ? [file] : [];
  });
}
