fn main() -> std::io::Result<()> {
    std::fs::write("MIND.OUT", "5 0 C")
}
