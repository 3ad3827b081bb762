import { setTimeout as sleep } from "node:timers/promises";

export async function withRetry(call, { attempts = 3, firstDelayMs = 200 } = {}) {
  for (let attempt = 1; ; attempt++) {
    try {
      return await call();
    } catch (error) {
      if (error.code !== "ETIMEDOUT" || attempt === attempts) throw error;
      await sleep(firstDelayMs * 2 ** (attempt - 1));
    }
  }
}
