export { type ServeOptions, serveMcp } from "./serve-mcp.js";
