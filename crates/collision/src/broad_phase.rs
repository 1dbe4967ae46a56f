//! Finding the few pairs that overlap among many boxes.

use std::ops::Range;

use coinop_math::{Limit, Rect};

/// A node with so many boxes or fewer is not split.
const LEAF_SIZE: usize = 8;

/// Finds which of many boxes overlap, without comparing each with every other.
///
/// Make a new one in each step from the boxes of whatever moves. It answers with their indices,
/// in rising order. It is a tree of bounding boxes, so there is no cell size to choose, and boxes
/// may differ in size and lie anywhere.
///
/// ```
/// use coinop_collision::BroadPhase;
/// use coinop_collision::math::Rect;
///
/// let bats = [0.0, 50.0, 6.0].map(|x| Rect::new(x, 0.0, 8.0, 8.0));
/// let nearby = BroadPhase::new(bats);
/// assert_eq!(nearby.pairs(), [(0, 2)]);
/// assert_eq!(nearby.query(Rect::new(40.0, 0.0, 20.0, 20.0)), [1]);
/// ```
#[derive(Clone, Debug, Default)]
pub struct BroadPhase {
    /// Those of each node are next to each other.
    items: Vec<Item>,
    /// Children come before their parent, so the root is the last.
    nodes: Vec<Node>,
}

#[derive(Clone, Copy, Debug)]
struct Item {
    edges: Edges,
    index: usize,
}

#[derive(Clone, Debug)]
struct Node {
    edges: Edges,
    items: Range<usize>,
    children: Option<[usize; 2]>,
}

impl BroadPhase {
    /// Sorts `boxes` by place. An empty box keeps its index and overlaps nothing.
    pub fn new(boxes: impl IntoIterator<Item = Rect>) -> Self {
        let item = |(index, rect)| Some(Item { edges: Edges::of(rect)?, index });
        let items = boxes.into_iter().enumerate().filter_map(item).collect();
        let mut tree = Self { items, nodes: Vec::new() };
        if !tree.items.is_empty() {
            tree.add_node(0..tree.items.len());
        }
        tree
    }

    /// Each pair of boxes that overlap, once, with the lower index first.
    pub fn pairs(&self) -> Vec<(usize, usize)> {
        let mut pairs = Vec::new();
        for node in &self.nodes {
            if let Some([a, b]) = node.children {
                self.pairs_between(&self.nodes[a], &self.nodes[b], &mut pairs);
                continue;
            }
            let items = self.items_of(node);
            for (place, item) in items.iter().enumerate() {
                item.pair_with(&items[place + 1..], &mut pairs);
            }
        }
        pairs.sort_unstable();
        pairs
    }

    /// The boxes that overlap `area`.
    pub fn query(&self, area: Rect) -> Vec<usize> {
        let mut found = Vec::new();
        if let Some(root) = self.nodes.last()
            && let Some(area) = Edges::of(area)
        {
            self.query_node(root, area, &mut found);
        }
        found.sort_unstable();
        found
    }

    /// Adds the node of these items, halved along its longer side, and returns its index.
    fn add_node(&mut self, range: Range<usize>) -> usize {
        let items = &mut self.items[range.clone()];
        let edges = items.iter().fold(items[0].edges, |edges, item| edges.union(item.edges));
        let mut children = None;
        if items.len() > LEAF_SIZE {
            let half = items.len() / 2;
            if edges.right - edges.left > edges.bottom - edges.top {
                items.select_nth_unstable_by(half, |a, b| a.edges.left.total_cmp(&b.edges.left));
            } else {
                items.select_nth_unstable_by(half, |a, b| a.edges.top.total_cmp(&b.edges.top));
            }
            let middle = range.start + half;
            children = Some([self.add_node(range.start..middle), self.add_node(middle..range.end)]);
        }
        self.nodes.push(Node { edges, items: range, children });
        self.nodes.len() - 1
    }

    fn items_of(&self, node: &Node) -> &[Item] {
        &self.items[node.items.clone()]
    }

    fn pairs_between(&self, a: &Node, b: &Node, pairs: &mut Vec<(usize, usize)>) {
        if !a.edges.overlaps(b.edges) {
            return;
        }
        let (larger, smaller) = if a.items.len() > b.items.len() { (a, b) } else { (b, a) };
        if let Some(children) = larger.children {
            for child in children {
                self.pairs_between(&self.nodes[child], smaller, pairs);
            }
            return;
        }
        for item in self.items_of(a) {
            if item.edges.overlaps(b.edges) {
                item.pair_with(self.items_of(b), pairs);
            }
        }
    }

    fn query_node(&self, node: &Node, area: Edges, found: &mut Vec<usize>) {
        if !node.edges.overlaps(area) {
            return;
        }
        if let Some(children) = node.children {
            for child in children {
                self.query_node(&self.nodes[child], area, found);
            }
            return;
        }
        let inside = self.items_of(node).iter().filter(|item| item.edges.overlaps(area));
        found.extend(inside.map(|item| item.index));
    }
}

impl Item {
    fn pair_with(&self, others: &[Item], pairs: &mut Vec<(usize, usize)>) {
        for other in others {
            if self.edges.overlaps(other.edges) {
                pairs.push((self.index.min(other.index), self.index.max(other.index)));
            }
        }
    }
}

#[derive(Clone, Copy, Debug)]
struct Edges {
    left: f32,
    top: f32,
    right: f32,
    bottom: f32,
}

impl Edges {
    /// Gives `None` for a rectangle that is empty or has a NaN in it.
    fn of(rect: Rect) -> Option<Self> {
        let edges = Self { left: rect.x, top: rect.y, right: rect.right(), bottom: rect.bottom() };
        if edges.overlaps(edges) { Some(edges) } else { None }
    }

    fn overlaps(self, other: Self) -> bool {
        (self.left < other.right)
            & (other.left < self.right)
            & (self.top < other.bottom)
            & (other.top < self.bottom)
    }

    fn union(self, other: Self) -> Self {
        Self {
            left: self.left.at_most(other.left),
            top: self.top.at_most(other.top),
            right: self.right.at_least(other.right),
            bottom: self.bottom.at_least(other.bottom),
        }
    }
}
