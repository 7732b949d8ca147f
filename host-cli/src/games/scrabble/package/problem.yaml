name: Scrabble on a Graph
uuid: bc8cb24c-3211-4b68-afd6-1e43d56bd6f2
source: After CodeChef's November 2015 challenge, problem SCRABBLE
license: permission
rights_owner: Parlor (statement, data and code under MIT OR Apache-2.0)
validation: custom interactive score
type: scoring
grading:
  objective: max
