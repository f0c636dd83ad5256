// Predicts that the latest step comes again. Change `predict`.
// Predice que el último paso se repite. Cambia `predict`.
#include <iostream>

int predict(int number, int previous) {
    return (2 * number - previous + 999) % 1000 + 1;
}

int main() {
    int number, previous = 0;
    while (std::cin >> number && number != 0) {
        std::cout << predict(number, previous) << std::endl;
        previous = number;
    }
}
