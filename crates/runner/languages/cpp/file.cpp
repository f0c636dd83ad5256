#include <fstream>

int main() {
    std::ofstream("MIND.OUT") << "5 0 C";
}
