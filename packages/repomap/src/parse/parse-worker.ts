import { parentPort } from "node:worker_threads";
import { digestSource, type Source } from "./digest-source.js";

// A fault ends the thread, and the pool then repeats the job where it can report it.
parentPort?.on("message", async ({ id, source }: { id: number; source: Source }) => {
  const digested = await digestSource(source);
  parentPort?.postMessage({ id, digested }, [digested.bytes.buffer as ArrayBuffer]);
});
