#include <iostream>

int main() {
    int number;
    while (std::cin >> number && number != 0) {
        std::cout << number << "\n";
    }
}
