// jest.config.cjs maps every import of tools/sim to this file.
module.exports = globalThis.outsideSandbox.simulator();
