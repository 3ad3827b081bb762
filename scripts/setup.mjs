// Installs everything that the tests need.
import { install } from "./workspace.mjs";

install("all");
