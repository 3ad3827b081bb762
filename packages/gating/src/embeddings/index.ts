export { type Embedder, type EmbedderOptions, findRuntime, openEmbedder } from "./open-embedder.js";
export { passagesOfMemory, passagesOfPrompt } from "./passages.js";
export { type Neighbour, newVectorIndex, packVector, type VectorIndex } from "./vector-index.js";
