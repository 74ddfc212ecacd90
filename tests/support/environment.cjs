const { existsSync, readFileSync } = require("node:fs");
const { join } = require("node:path");
const { TestEnvironment } = require("jest-environment-node");

let addon;

/** Loads the simulator outside jest's sandbox, where it runs faster and stays compiled from one test file to the next. */
module.exports = class extends TestEnvironment {
  async setup() {
    await super.setup();
    const built = (name) => join(process.env.MAZE_ESCAPE_TEST_BUILD, name);
    this.global.outsideSandbox = {
      simulator: () => require(built("simulator.cjs")),
      buildAddon: (options) => require(built("builder.cjs")).buildAddon(options),
      addon() {
        if (existsSync(built("build-error.txt"))) throw new Error(readFileSync(built("build-error.txt"), "utf8"));
        return (addon ??= readFileSync(built("addon.mcaddon")));
      },
    };
  }
};
