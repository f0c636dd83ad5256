// Predicts that the latest step comes again. Change `Predict`.
// Predice que el último paso se repite. Cambia `Predict`.
using System;

class Oracle {
    static int Predict(int number, int previous) {
        return (2 * number - previous + 999) % 1000 + 1;
    }

    static void Main() {
        int number, previous = 0;
        while (int.TryParse(Console.ReadLine(), out number) && number != 0) {
            Console.WriteLine(Predict(number, previous));
            previous = number;
        }
    }
}
