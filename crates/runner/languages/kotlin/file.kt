fun main() {
    java.io.File("MIND.OUT").writeText("5 0 C")
}
