# Predicts that the latest step comes again. Change `predict`.
# Predice que el último paso se repite. Cambia `predict`.

def predict(number, previous)
  (2 * number - previous + 999) % 1000 + 1
end

$stdout.sync = true
previous = 0
while (number = gets.to_i) != 0
  puts predict(number, previous)
  previous = number
end
