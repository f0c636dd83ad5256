<?php
// Predicts that the latest step comes again. Change `predict`.
// Predice que el último paso se repite. Cambia `predict`.

function predict(int $number, int $previous): int {
    return (2 * $number - $previous + 999) % 1000 + 1;
}

$previous = 0;
while ($number = (int) fgets(STDIN)) {
    echo predict($number, $previous), "\n";
    $previous = $number;
}
