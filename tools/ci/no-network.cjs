// Loaded before Mojang's validator, whose verdict would otherwise depend on the newest version that it finds online.
const { Socket } = require("node:net");
const { nextTick } = require("node:process");

Socket.prototype.connect = function () {
  this.connecting = true;
  nextTick(() => this.destroy(new Error("The network is switched off.")));
  return this;
};
