// Predicts that the latest step comes again. Change `predict`.
// Predice que el último paso se repite. Cambia `predict`.

/** @type {(number: number, previous: number) => number} */
const predict = (number, previous) => ((2 * number - previous + 999) % 1000) + 1;

let previous = 0;
require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
  const number = Number(line);
  if (number === 0) process.exit(0);
  console.log(String(predict(number, previous)));
  previous = number;
});
