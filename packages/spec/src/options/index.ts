// What Hookwright's packages share to check options, prepare them and throw errors. It is no part of the protocol, and may change.
export * from "./copies.js";
export * from "./refusal.js";
export * from "./reusing.js";
export * from "./rules.js";
