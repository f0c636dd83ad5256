# Predicts that the latest step comes again. Change `predict`.
# Predice que el último paso se repite. Cambia `predict`.

predict(number::Int, previous::Int)::Int = (2 * number - previous + 999) % 1000 + 1

function main()
    previous = 0
    for line in eachline(stdin)
        number = parse(Int, line)
        number == 0 && break
        println(predict(number, previous))
        flush(stdout)
        previous = number
    end
end

main()
