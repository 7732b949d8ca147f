/** What LeetCode supplies. It is compiled only if the solution brings none of its own. */
interface Master {
    int guess(String word);
}
