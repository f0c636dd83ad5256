fun main() {
    while (true) {
        val number = readLine()!!.trim().toInt()
        if (number == 0) break
        println(number)
    }
}
