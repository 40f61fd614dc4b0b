export { extension } from "../check/index.ts";
