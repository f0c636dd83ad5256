const lines = require("readline").createInterface({ input: process.stdin, output: process.stdout });

lines.on("line", (line) => {
  const number = Number(line);
  if (number === 0) process.exit(0);
  console.log(String(number));
});
