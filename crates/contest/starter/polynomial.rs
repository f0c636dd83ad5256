//! Predicts by the polynomial that passes through the last five numbers.

fn main() {
    let mut recent = [0i64; 5];
    for line in std::io::stdin().lines() {
        let number: i64 = line.expect("a line").trim().parse().expect("a number");
        if number == 0 {
            break;
        }
        recent.rotate_right(1);
        recent[0] = number;
        let next = 5 * recent[0] - 10 * recent[1] + 10 * recent[2] - 5 * recent[3] + recent[4];
        println!("{}", (next - 1).rem_euclid(1000) + 1);
    }
}
