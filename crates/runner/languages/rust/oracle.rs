// Predicts that the latest step comes again. Change `predict`.
// Predice que el último paso se repite. Cambia `predict`.

fn predict(number: i32, previous: i32) -> i32 {
    (2 * number - previous + 999) % 1000 + 1
}

fn main() {
    let mut previous = 0;
    for line in std::io::stdin().lines().map_while(Result::ok) {
        let number = line.trim().parse().unwrap_or(0);
        if number == 0 {
            break;
        }
        println!("{}", predict(number, previous));
        previous = number;
    }
}
