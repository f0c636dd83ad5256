using System;

class Echo {
    static void Main() {
        int number;
        while ((number = int.Parse(Console.ReadLine())) != 0) {
            Console.WriteLine(number);
        }
    }
}
