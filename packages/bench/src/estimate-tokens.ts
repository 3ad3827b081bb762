/** The usual rule of thumb. No measurement chose it: the clients' tokenizers are not public. */
const BYTES_PER_TOKEN = 4;

export function estimateTokens(text: string): number {
  return Math.ceil(Buffer.byteLength(text) / BYTES_PER_TOKEN);
}
