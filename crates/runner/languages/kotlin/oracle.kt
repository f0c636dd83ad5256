// Predicts that the latest step comes again. Change `predict`.
// Predice que el último paso se repite. Cambia `predict`.

fun predict(number: Int, previous: Int): Int = (2 * number - previous + 999) % 1000 + 1

fun main() {
    var previous = 0
    while (true) {
        val number = readLine()?.trim()?.toInt() ?: 0
        if (number == 0) break
        println(predict(number, previous))
        previous = number
    }
}
