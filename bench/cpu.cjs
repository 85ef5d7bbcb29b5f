// Preloaded into a measured command: writes its processor time in milliseconds as the last line of standard error.
const { writeSync } = require("node:fs");

process.on("exit", () => {
  const { user, system } = process.cpuUsage();
  writeSync(2, `cpu ${(user + system) / 1000}\n`);
});
