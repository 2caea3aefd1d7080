export { registerBatches } from "./register-batches.ts";
export { SelfTestWindow } from "./self-test-window.ts";
