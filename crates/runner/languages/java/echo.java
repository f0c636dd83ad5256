import java.util.Scanner;

public class Echo {
    public static void main(String[] arguments) {
        Scanner input = new Scanner(System.in);
        for (int number = input.nextInt(); number != 0; number = input.nextInt()) {
            System.out.println(number);
        }
    }
}
