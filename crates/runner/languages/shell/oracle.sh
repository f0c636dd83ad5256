# Predicts that the latest step comes again. Change `predict`.
# Predice que el último paso se repite. Cambia `predict`.

predict() {
    local number=$1 previous=$2
    echo $(((2 * number - previous + 999) % 1000 + 1))
}

previous=0
while read -r number && ((number != 0)); do
    predict "$number" "$previous"
    previous=$number
done
