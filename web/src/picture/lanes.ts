export { pointOnRoute } from "./runs.ts";
