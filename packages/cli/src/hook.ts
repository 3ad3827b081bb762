// The hook entry: `hook.cjs <client>`. It is one small bundle, as every prompt waits for it to load.
import { runHook } from "./recall/run-hook.js";

void runHook(process.argv[2] ?? "", __dirname);
