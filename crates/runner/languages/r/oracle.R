# Predicts that the latest step comes again. Change `predict`.
# Predice que el último paso se repite. Cambia `predict`.

predict <- function(number, previous) {
  (2 * number - previous + 999) %% 1000 + 1
}

input <- file("stdin", "r")
previous <- 0
while (isTRUE((number <- as.integer(readLines(input, n = 1))) != 0)) {
  cat(predict(number, previous), "\n", sep = "")
  flush(stdout())
  previous <- number
}
