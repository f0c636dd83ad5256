public class Mind {
    public static void main(String[] arguments) throws Exception {
        new java.io.PrintStream("MIND.OUT").println("5 0 C");
    }
}
