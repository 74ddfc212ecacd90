const { rmSync } = require("node:fs");

module.exports = () => rmSync(process.env.MAZE_ESCAPE_TEST_BUILD, { recursive: true, force: true });
