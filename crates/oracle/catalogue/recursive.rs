//! Sequences that are defined by their own earlier terms.

use std::collections::{HashMap, HashSet};

use super::{Shelf, TERMS};
use crate::modulus::MODULUS;

/// Sequences whose every term takes as long as all before it stop here, just past the length of a
/// round.
const COSTLY_TERMS: usize = 1010;

pub(super) fn stock(shelf: &mut Shelf) {
    counting(shelf);
    shelf.recursion("the Fibonacci numbers", &[0, 1], |a, n| {
        (a[n - 1] + a[n - 2]) % MODULUS
    });
    shelf.recursion("Stern's sequence", &[0, 1], |a, n| {
        a[n / 2] + (n % 2) as i64 * a[n.div_ceil(2)]
    });
    shelf.recursion("Golomb's sequence", &[0, 1], |a, n| {
        1 + a[n - a[a[n - 1] as usize] as usize]
    });
    shelf.recursion("Hofstadter's Q", &[0, 1, 1], |a, n| {
        a[n - a[n - 1] as usize] + a[n - a[n - 2] as usize]
    });
    shelf.recursion("the Hofstadter–Conway sequence", &[0, 1, 1], |a, n| {
        a[a[n - 1] as usize] + a[n - a[n - 1] as usize]
    });
    let mut visited = HashSet::new();
    shelf.recursion("Recamán's sequence", &[0], |a, n| {
        let (last, step) = (a[n - 1], n as i64);
        visited.insert(last);
        if last > step && !visited.contains(&(last - step)) {
            last - step
        } else {
            last + step
        }
    });
    let mut last_seen = HashMap::new();
    shelf.recursion("Van Eck's sequence", &[0], |a, n| {
        last_seen
            .insert(a[n - 1], n)
            .map_or(0, |then| (n - then) as i64)
    });

    let hailstones = |start: i64| {
        std::iter::successors(Some(start), |&n| {
            (n > 1).then(|| if n % 2 == 0 { n / 2 } else { 3 * n + 1 })
        })
    };
    shelf.function("the Collatz steps from n", |n| {
        hailstones(n).count() as i64 - 1
    });
    shelf.add(
        "the Collatz paths from 1, 2, 3, ...",
        (1..).flat_map(hailstones),
    );

    let mut kolakoski = vec![1, 2, 2];
    for run in 2..TERMS {
        kolakoski.extend(std::iter::repeat_n(
            1 + run as i64 % 2,
            kolakoski[run] as usize,
        ));
    }
    shelf.add("Kolakoski's sequence", kolakoski);
    for seed in 1..=3 {
        let say = |row: &Vec<i64>| {
            Some(
                row.chunk_by(|a, b| a == b)
                    .flat_map(|run| [run.len() as i64, run[0]])
                    .collect(),
            )
        };
        shelf.add(
            format!("look-and-say from {seed}"),
            std::iter::successors(Some(vec![seed]), say).flatten(),
        );
    }
    for (name, images) in [
        ("the tribonacci word", [&[0, 1][..], &[0, 2], &[0]]),
        ("the ternary Thue–Morse word", [&[0, 1, 2], &[0, 2], &[1]]),
    ] {
        let grow = |word: &Vec<usize>| {
            Some(
                word.iter()
                    .flat_map(|&letter| images[letter])
                    .copied()
                    .collect(),
            )
        };
        let word = std::iter::successors(Some(vec![0]), grow).find(|word| word.len() >= TERMS);
        shelf.add(name, word.into_iter().flatten().map(|letter| letter as i64));
    }
}

fn counting(shelf: &mut Shelf) {
    shelf.recursion("the partition numbers", &[1], |a, n| {
        let pentagonal =
            (1..).flat_map(|k: usize| [(k, k * (3 * k - 1) / 2), (k, k * (3 * k + 1) / 2)]);
        pentagonal
            .take_while(|&(_, step)| step <= n)
            .map(|(k, step)| {
                if k % 2 == 1 {
                    a[n - step]
                } else {
                    -a[n - step]
                }
            })
            .sum::<i64>()
            % MODULUS
    });
    let mut distinct = vec![0u16; COSTLY_TERMS];
    distinct[0] = 1;
    for part in 1..COSTLY_TERMS {
        let without = distinct.clone();
        distinct[part..]
            .iter_mut()
            .zip(without)
            .for_each(|(ways, more)| *ways = (*ways + more) % MODULUS as u16);
    }
    shelf.add(
        "the partitions into different parts",
        distinct.into_iter().map(i64::from),
    );

    let convolution = |a: &[i32]| {
        a.iter()
            .zip(a.iter().rev())
            .map(|(x, y)| x * y)
            .sum::<i32>()
    };
    let (mut motzkin, mut schroeder, mut bell) = (vec![1], vec![1], vec![1]);
    let mut row = vec![1u16];
    for n in 1..COSTLY_TERMS {
        motzkin.push((motzkin[n - 1] + convolution(&motzkin[..n - 1])) % MODULUS as i32);
        schroeder.push((schroeder[n - 1] + convolution(&schroeder)) % MODULUS as i32);
        let mut sum = row[n - 1];
        bell.push(sum.into());
        for entry in &mut row {
            let next = sum + std::mem::replace(entry, sum);
            sum = next % MODULUS as u16;
        }
        row.push(sum);
    }
    for (name, terms) in [
        ("the Motzkin numbers", motzkin),
        ("the Schröder numbers", schroeder),
        ("the Bell numbers", bell),
    ] {
        shelf.add(name, terms.into_iter().map(i64::from));
    }
}
