//! Tries every possible secret of a middling set, one at a time, with vectors across the secrets.

use crate::engine::columns::{Columns, Guess};
use crate::engine::packed::{self, PARTS, Packed};
use crate::engine::rank::Wanted;
use crate::engine::symmetry::Symmetry;
use crate::engine::vectors::{Kernel, LANES, Lanes, Target};

pub(super) struct Members<'a, 'w> {
    pub(super) secrets: &'a [Packed],
    pub(super) symmetry: &'a Symmetry,
    pub(super) wanted: &'a mut Wanted<'w>,
}

impl Kernel for Members<'_, '_> {
    type Output = ();

    #[inline(always)]
    fn run(self, target: impl Target) {
        let (pegs, costs) = (target.pegs(), self.wanted.costs);
        let columns = Columns::of_all(target, self.secrets);
        for &code in self.secrets {
            if self.wanted.budget(true, code).is_none() {
                return;
            }
            if self.symmetry.lowest(code) != code {
                continue;
            }
            let guess = Guess::new(code, pegs);
            let mut sizes = [0u16; PARTS];
            for (columns, secrets) in columns.iter().zip(self.secrets.chunks(LANES)) {
                for &part in &Lanes::of(columns.parts(target, &guess)).0[..secrets.len()] {
                    sizes[usize::from(part)] += 1;
                }
            }
            let mut cost = 0;
            for exact in 0..pegs {
                let row = &sizes[packed::part(exact, exact)..=packed::part(exact, pegs)];
                cost = costs.join(cost, costs.of_split(row.iter().map(|&size| size.into())));
            }
            self.wanted.offer(cost, true, code);
        }
    }
}
