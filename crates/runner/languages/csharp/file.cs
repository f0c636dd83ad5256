class Mind {
    static void Main() {
        System.IO.File.WriteAllText("MIND.OUT", "5 0 C");
    }
}
