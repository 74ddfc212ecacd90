import { startAddon } from "./runtime/host";

startAddon([]);
