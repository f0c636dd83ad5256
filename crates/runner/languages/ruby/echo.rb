while (number = gets.to_i) != 0
  puts number
end
