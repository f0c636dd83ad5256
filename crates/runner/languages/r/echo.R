input <- file("stdin", "r")
while ((number <- as.integer(readLines(input, n = 1))) != 0) {
  cat(number, "\n")
}
