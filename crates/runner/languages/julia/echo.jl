for line in eachline(stdin)
    number::Int = parse(Int, line)
    number == 0 && break
    println(number)
end
