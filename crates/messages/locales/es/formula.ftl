formula_plain_text = una fórmula es texto sin formato de { $longest } bytes como mucho
send_program_instead = envía un programa en su lugar
change_formula_first = cambia la fórmula o sus primeros términos; powmod(b, e, 1000) admite potencias grandes
formula_does_not = esta fórmula no da un número entero
use_whole_numbers = usa números enteros, n, a(k), + - * / // ^ % mod, comparaciones, if c {"{"} x {"}"} else {"{"} y {"}"}, y funciones como abs, min, max, gcd, isqrt, xor, powmod, binomial, prime y digitsum
not_known_yet = a({ $index }) aún no se conoce
compares_comparison_number = esto compara una comparación con un número; escribe 1 < n && n < 5
no_value_divides = esto no tiene valor: divide por cero, no es entero, se sale del rango de una función, o pasa de 18 cifras
formula_fails_at = con n = { $n }: { $problem }
formula_misunderstood = la fórmula no se entiende en este punto
