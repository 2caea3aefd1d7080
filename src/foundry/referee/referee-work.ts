// Loaded on demand: a player referees only while no GM is online.
export { agreesWithServer } from "./agrees-with-server.ts";
export { handleCommand } from "./handle-command.ts";
export { settle } from "./settle.ts";
