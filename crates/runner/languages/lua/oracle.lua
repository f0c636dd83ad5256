-- Predicts that the latest step comes again. Change `predict`.
-- Predice que el último paso se repite. Cambia `predict`.

local function predict(number, previous)
  return (2 * number - previous + 999) % 1000 + 1
end

local previous = 0
for line in io.lines() do
  local number = tonumber(line)
  if number == 0 then break end
  print(predict(number, previous))
  io.stdout:flush()
  previous = number
end
