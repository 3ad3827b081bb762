export { type Embedder, type EmbedderOptions, findRuntime, openEmbedder } from "./open-embedder.js";
export { textToEmbed } from "./text-to-embed.js";
export { type Neighbour, newVectorIndex, packVector, type VectorIndex } from "./vector-index.js";
