for line in io.lines() do
  local number = tonumber(line)
  if number == 0 then break end
  print(number)
end
