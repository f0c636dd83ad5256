// Predicts that the latest step comes again. Change `predict`.
// Predice que el último paso se repite. Cambia `predict`.
import java.util.Scanner;

class Oracle {
    static int predict(int number, int previous) {
        return (2 * number - previous + 999) % 1000 + 1;
    }

    public static void main(String[] arguments) {
        Scanner input = new Scanner(System.in);
        int previous = 0;
        for (int number = input.nextInt(); number != 0; number = input.nextInt()) {
            System.out.println(predict(number, previous));
            previous = number;
        }
    }
}
