//! What a position promises, by the network.

use std::sync::{Arc, LazyLock};

use fearless_simd::{Level, Simd, dispatch};

use super::aims::Aim;
use super::conditions::Conditions;
use super::features;
use super::terms::FEATURES;
use crate::bots::network::{Design, Network, Sums};
use crate::rules::tetris::Kind;

pub const BLOCKS: usize = 1;
/// A head for each [`Aim`].
pub const DESIGN: Design = Design { features: FEATURES, heads: 4, one: 255, scale: 400 };

/// All that a search judges by.
#[derive(Clone)]
pub struct Values {
    pub aim: Aim,
    pub network: Arc<Network<BLOCKS>>,
}

impl Aim {
    pub fn values(self) -> Values {
        static NETWORK: LazyLock<Arc<Network<BLOCKS>>> = LazyLock::new(|| {
            Arc::new(Network::read(DESIGN, include_bytes!("../../../assets/networks/tetris.bin")))
        });
        Values { aim: self, network: NETWORK.clone() }
    }
}

/// The sums of the features that all positions before one piece share.
pub struct Outlook([Sums<BLOCKS>; 2]);

impl Values {
    /// `bag` is what is left of the bag after `queue`.
    pub(super) fn outlook(&self, conditions: &Conditions, queue: &[Kind], bag: &[Kind]) -> Outlook {
        let mut sums = [Sums::ZERO; 2];
        features::of_outlook(self.aim, conditions, queue, bag, &mut |feature| {
            for (sums, index) in sums.iter_mut().zip(feature) {
                dispatch!(Level::baseline(), simd => {
                    let mut adder = sums.load(simd);
                    adder.add(&self.network, index);
                    adder.store(sums);
                })
            }
        });
        Outlook(sums)
    }

    #[inline(always)]
    pub(super) fn evaluate<S: Simd>(
        &self,
        simd: S,
        features: &features::List,
        outlook: &Outlook,
    ) -> i32 {
        let (network, mut views) =
            (&*self.network, [outlook.0[0].load(simd), outlook.0[1].load(simd)]);
        for [plain, mirrored] in features.iter() {
            views[0].add(network, plain);
            views[1].add(network, mirrored);
        }
        network.score(self.aim as usize, views)
    }
}
