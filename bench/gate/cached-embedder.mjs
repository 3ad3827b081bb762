import fs from "node:fs";
import path from "node:path";
import v8 from "node:v8";
import { openEmbedder, textToEmbed } from "@contextmesh/gating/embeddings";

const CACHE = path.join(import.meta.dirname, "../../node_modules/.cache/gate-vectors.bin");

/** Gives each memory and prompt of these projects a `vector`. Vectors are kept between runs. */
export async function addVectors(projects, modelFolder) {
  const cache = fs.existsSync(CACHE) ? v8.deserialize(fs.readFileSync(CACHE)) : new Map();
  const embedder = await openEmbedder({ folder: modelFolder });
  for (const item of projects.flatMap(({ memories, prompts }) => [...memories, ...prompts])) {
    const text = item.prompt ? textToEmbed(item.prompt) : textToEmbed(item.title, item.text);
    if (text && !cache.has(text)) cache.set(text, await embedder.embed(text));
    item.vector = cache.get(text);
  }
  await embedder.close();
  fs.mkdirSync(path.dirname(CACHE), { recursive: true });
  fs.writeFileSync(CACHE, v8.serialize(cache));
}
