export { FORMATS, type Format } from "../../../build/generated/formats.ts";
export * from "../../../build/generated/messages.ts";
export { PARTS, type Part } from "../../../build/generated/rules.ts";
