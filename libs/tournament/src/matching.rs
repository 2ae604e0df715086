//! Pairs as many as can be paired, at the least cost.

use std::convert::Infallible;

use rustworkx_core::max_weight_matching::max_weight_matching;
use rustworkx_core::petgraph::graph::UnGraph;

/// Each edge is two of the things to be paired, and what pairing them costs. The pairs come in order.
pub(crate) fn cheapest(edges: &[(u32, u32, u64)]) -> Vec<[usize; 2]> {
    let most = edges.iter().map(|edge| edge.2).max().unwrap_or(0);
    let graph = UnGraph::<(), u64>::from_edges(edges);
    let weight = |cost: u64| Ok::<_, Infallible>(i128::from(most - cost) + 1);
    let Ok(pairs) = max_weight_matching(&graph, true, |edge| weight(*edge.weight()), false);
    let mut pairs =
        Vec::from_iter(pairs.into_iter().map(|(one, other)| [one.min(other), one.max(other)]));
    pairs.sort_unstable();
    pairs
}
