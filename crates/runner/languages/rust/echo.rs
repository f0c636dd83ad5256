fn main() {
    for line in std::io::stdin().lines() {
        let number: u32 = line.expect("a line").trim().parse().expect("a number");
        if number == 0 {
            break;
        }
        println!("{number}");
    }
}
