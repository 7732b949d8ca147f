use crate::scrabble::planner::Site;
use crate::scrabble::planner::fixture::with_draft;

#[test]
fn a_shuffled_line_is_numbered_from_end_to_end() {
    with_draft("A", ".....", &[[3, 0], [0, 4], [2, 4], [1, 2], [2, 2], [0, 3]], |draft, _, _| {
        let nodes = [0, 1, 2, 3, 4].map(|site| draft.map.node(Site(site)).index());
        assert_eq!(nodes, [1, 2, 4, 0, 3]);
        assert_eq!(draft.map.neighbours(Site(1)), [0, 2].map(Site));
    });
}

#[test]
fn a_star_keeps_32_of_its_edges_and_keeps_them_both_ways() {
    let edges: Vec<_> = (1..100).map(|leaf| [0, leaf]).collect();
    with_draft("A", &".".repeat(100), &edges, |draft, _, _| {
        let degrees: Vec<_> = draft.map.sites().map(|site| draft.map.site(site).degree).collect();
        assert_eq!((degrees.iter().max(), degrees.iter().sum::<u8>()), (Some(&32), 64));
    });
}
