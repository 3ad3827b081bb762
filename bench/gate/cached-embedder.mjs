import fs from "node:fs";
import path from "node:path";
import v8 from "node:v8";
import { openEmbedder, passagesOfMemory, passagesOfPrompt } from "@contextmesh/gating/embeddings";

const CACHE = path.join(import.meta.dirname, "../../node_modules/.cache/gate-vectors.bin");

/** Gives each memory and prompt of these projects a `vector`. Vectors are kept between runs. */
export async function addVectors(projects, modelFolder) {
  const cache = fs.existsSync(CACHE) ? v8.deserialize(fs.readFileSync(CACHE)) : new Map();
  const embedder = await openEmbedder({ folder: modelFolder });
  for (const item of projects.flatMap(({ memories, prompts }) => [...memories, ...prompts])) {
    const passages = item.prompt ? passagesOfPrompt(item.prompt) : passagesOfMemory(item);
    const key = passages.join("\n");
    if (key && !cache.has(key)) cache.set(key, await embedder.embed(passages));
    item.vector = cache.get(key);
  }
  await embedder.close();
  fs.mkdirSync(path.dirname(CACHE), { recursive: true });
  fs.writeFileSync(CACHE, v8.serialize(cache));
}
