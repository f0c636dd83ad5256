formula_plain_text = a formula is plain text of at most { $longest } bytes
send_program_instead = send a program instead
change_formula_first = change the formula or its first terms; powmod(b, e, 1000) takes large powers
formula_does_not = this formula does not give a whole number
use_whole_numbers = use whole numbers, n, a(k), + - * / // ^ % mod, comparisons, if c {"{"} x {"}"} else {"{"} y {"}"}, and functions such as abs, min, max, gcd, isqrt, xor, powmod, binomial, prime and digitsum
not_known_yet = a({ $index }) is not known yet
compares_comparison_number = this compares a comparison with a number; write 1 < n && n < 5
no_value_divides = this has no value: it divides by zero, is not whole, is out of a function's range, or is over 18 digits long
formula_fails_at = at n = { $n }: { $problem }
formula_misunderstood = { $english }
