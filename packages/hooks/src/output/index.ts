export {
  createShortener,
  type ShortenedOutput,
  type Shortener,
  type ShortenOptions,
  shortenOutput,
} from "./shorten-output.js";
